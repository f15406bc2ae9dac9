#pragma once

#include "image/pixels.hpp"

namespace sparsal {

/// An affine map of colours: out = matrix · (rgb − mean).
struct ColorTransform {
  std::array<float, 3> mean{};
  std::array<std::array<float, 3>, 3> matrix{};

  Planes operator()(const Planes& rgb) const;
};

/// Centres and decorrelates this image's colours. A principal axis of deviation σ gets the
/// deviation 0.25·σ / √(σ² + floor²), so that a nearly grey or flat image does not have its noise
/// amplified.
/// Then all but the grey axis is scaled by `chroma`.
ColorTransform whitening(const Planes& rgb, double floor, double chroma = 1);

}  // namespace sparsal
