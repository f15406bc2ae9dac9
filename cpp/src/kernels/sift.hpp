// The steps of dense SIFT.
#pragma once

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

inline constexpr Index kSiftOrientations = 8;
inline constexpr Index kSiftBins = 4;  // Along each axis.
inline constexpr Index kSiftLength = kSiftBins * kSiftBins * kSiftOrientations;

struct SiftKernels {
  /// out (count, 8): each gradient's length, shared between its two nearest orientations.
  /// `dx` and `dy` are overwritten, and have room up to a multiple of 16.
  void (*split_gradients)(float* dx, float* dy, Index count, float* out);
  /// `count` descriptors, `step` pixels apart, from one row of (pixels, 8) for each bin in y.
  /// Bin i in x weighs the pixels from i·bin_size on by row i of `weights` (4, 2·bin_size − 1).
  void (*describe)(const float* rows, Index row_stride, const float* weights, Index bin_size,
                   Index step, Index count, float* out);
};

SPARSAL_KERNEL_TABLE(SiftKernels, sift)

}  // namespace sparsal::kernels
