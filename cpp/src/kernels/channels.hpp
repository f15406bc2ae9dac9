// Per-pixel steps of colour conversion and binning.
#pragma once

#include <cstdint>

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

struct ChannelKernels {
  void (*split_triples)(const float* triples, Index count, float* const* planes);
  void (*join_triples)(const float* const* planes, Index count, float* triples);
  /// From three planes of sRGB to three of CIE L*a*b*, in place.
  void (*to_lab)(float* const* planes, Index count);
  /// bins = bins · levels + ⌊(values − low) · scale⌋, with the last term kept in [0, levels).
  void (*append_digit)(const float* values, Index count, float low, float scale, int levels,
                       std::int32_t* bins);
};

SPARSAL_KERNEL_TABLE(ChannelKernels, channels)

}  // namespace sparsal::kernels
