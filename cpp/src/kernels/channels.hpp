// Per-pixel steps of colour conversion, rarity and Boolean maps.
#pragma once

#include <cstdint>

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

struct ChannelKernels {
  /// From three planes of sRGB to three of CIE L*a*b*.
  void (*to_lab)(const float* const* rgb, Index count, float* const* lab);
  /// bins = bins · levels + ⌊(values − low) · scale⌋, with the last term kept in [0, levels).
  void (*append_digit)(const float* values, Index count, float low, float scale, int levels,
                       std::int32_t* bins);
  /// out[x] = the OR over t < taps of masks[t·stride + x].
  void (*merge_masks)(const std::uint32_t* masks, Index stride, Index taps, Index count,
                      std::uint32_t* out);
  /// totals[b] += the number of masks that have bit b, for b < bits.
  void (*count_bits)(const std::uint32_t* masks, Index count, int bits, Index* totals);
  /// sums[x] += the weights of the bits of masks[x].
  void (*weigh_bits)(const std::uint32_t* masks, Index count, int bits, const float* weights,
                     float* sums);
};

SPARSAL_KERNEL_TABLE(ChannelKernels, channels)

}  // namespace sparsal::kernels
