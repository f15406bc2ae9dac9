// Boolean maps, with one channel's level in each byte of a word and one threshold in each bit.
#pragma once

#include <cstdint>

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

struct BooleanMapKernels {
  /// Byte by byte, raises a row to the levels of the row beside it and then carries them along the
  /// row, from its start or from its end, never over the ceiling. Returns whether anything rose.
  bool (*flood_row)(const std::uint64_t* ceiling, const std::uint64_t* beside, Index count,
                    bool forward, std::uint64_t* row);
  /// masks = the bits from `low` up to but without `high`, both read from one byte of each word.
  void (*bits_between)(const std::uint64_t* low, const std::uint64_t* high, unsigned byte,
                       Index count, std::uint32_t* masks);
  /// out[x] = the OR over t < taps of masks[t·stride + x].
  void (*merge_masks)(const std::uint32_t* masks, Index stride, Index taps, Index count,
                      std::uint32_t* out);
  /// totals[b] += the number of masks that have bit b, for b < bits.
  void (*count_bits)(const std::uint32_t* masks, Index count, unsigned bits, Index* totals);
  /// sums[x] += the weights of the bits of masks[x].
  void (*weigh_bits)(const std::uint32_t* masks, Index count, unsigned bits, const float* weights,
                     float* sums);
};

SPARSAL_KERNEL_TABLE(BooleanMapKernels, boolean_maps)

}  // namespace sparsal::kernels
