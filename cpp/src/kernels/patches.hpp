// Inner products of square patches in a window of planes. Positions are flat: y·width + x.
#pragma once

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

/// Entries that these kernels may read or write past the end of an array.
inline constexpr Index kPatchSlack = 128;

inline constexpr int kRowsTogether = 4;

struct WindowShape {
  Index channels;
  Index plane_stride;
  Index width;
  Index patch;  ///< The side of a patch.
};

struct PatchKernels {
  /// out[i] = a[i]·b[i], summed over the channels, for i < length.
  void (*pixel_products)(const float* a, const float* b, const WindowShape& shape, Index length,
                         float* out);
  /// out[k·width + x] = the sum of `plane` over the patch at (x, k·step), for k < rows.
  void (*box_sums)(const float* plane, const WindowShape& shape, Index step, Index rows,
                   float* out);
  /// Writes the patch at the window's start as (channels, patch, patch), and then up to 8 zeros.
  void (*copy_patch)(const double* window, const WindowShape& shape, double* out);
  /// out(i, j) = ⟨row i of left, row j of right⟩, for i < kRowsTogether and j < count, a multiple
  /// of that. Rows have `length` entries, a multiple of 8.
  void (*row_products)(const double* left, const double* right, Index count, Index length,
                       double* out, Index out_stride);
  /// out[y·width + x] = ⟨filter, patch at (x, y)⟩ for x, y < span. `filter` is (channels, patch,
  /// patch). Both arrays need 6 more rows.
  void (*correlate)(const double* window, const WindowShape& shape, const double* filter,
                    Index span, double* out);
};

SPARSAL_KERNEL_TABLE(PatchKernels, patches)

}  // namespace sparsal::kernels
