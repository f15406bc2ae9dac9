// Blending a row of an image with a heat map.
#pragma once

#include <cstdint>

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

/// A value v has the level (v − low) · scale, rounded and held to 0…255.
struct HeatColors {
  const float* tints;  ///< Four floats a level: three channels, then padding.
  float low;
  float scale;
  float image_weight;
};

struct OverlayKernels {
  /// out = ⌊image_weight · rgb + tint⌋. `scratch` holds 3 · width + 1 floats.
  void (*blend_row)(const float* rgb, const float* values, Index width, const HeatColors& colors,
                    float* scratch, std::uint8_t* out);
};

SPARSAL_KERNEL_TABLE(OverlayKernels, overlay)

}  // namespace sparsal::kernels
