// Blending a row of an image with a heat map.
#pragma once

#include <cstdint>

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

/// A value v has the level (v − low) · scale, rounded and held to 0…255.
struct HeatColors {
  const std::uint8_t* tints;  ///< Four bytes a level: three channels, then padding.
  float low;
  float scale;
  std::uint16_t image_weight;  ///< In 256ths.
};

struct OverlayKernels {
  /// out = 255 · in, rounded.
  void (*to_bytes)(const float* in, Index count, std::uint8_t* out);
  /// out = image_weight · rgb + tint. Returns whether every value is finite.
  bool (*blend_row)(const std::uint8_t* rgb, const float* values, Index width,
                    const HeatColors& colors, std::uint8_t* out);
};

SPARSAL_KERNEL_TABLE(OverlayKernels, overlay)

}  // namespace sparsal::kernels
