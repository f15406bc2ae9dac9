// The filters of a Gabor bank, in space and in frequency.
#pragma once

#include "kernels/gabor.hpp"
#include "sparsal/features.hpp"

namespace sparsal {

struct GaborScale {
  double wavelength;
  int orientations;
  double sigma_across;  ///< The envelope's deviation across the stripes, in pixels.
  double sigma_along;
  Index radius;  ///< Three of the larger deviation.

  /// The transfer function of one orientation on a tile, with the inverse transform's scaling.
  kernels::GaborGain gain(int orientation, Size tile) const;
  /// (2, 2·radius + 1, 2·radius + 1).
  Volume kernel(int orientation) const;
};

/// Validates the options.
std::vector<GaborScale> gabor_scales(const GaborOptions& options);

}  // namespace sparsal
