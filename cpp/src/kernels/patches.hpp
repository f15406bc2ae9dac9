// Inner products of square patches in a window of planes. Positions are flat: y·width + x.
#pragma once

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

/// Entries that these kernels may read or write past the end of an array.
inline constexpr Index kPatchSlack = 128;

struct WindowShape {
  Index channels;
  Index plane_stride;
  Index width;
  Index patch;  ///< The side of a patch.
};

template <class T>
struct PatchKernels {
  /// out[i] = a[i]·b[i], summed over the channels, for i < length.
  void (*pixel_products)(const T* a, const T* b, const WindowShape& shape, Index length, T* out);
  /// out[k·width + x] = the sum of `plane` over the patch at (x, k·step), for k < rows.
  void (*box_sums)(const T* plane, const WindowShape& shape, Index step, Index rows, T* out);
  /// out[y·width + x] = ⟨filter, patch at (x, y)⟩ for x, y < span. `filter` is (channels, patch,
  /// patch). Both arrays need 5 more rows, and `width` ≥ span rounded up to 16.
  void (*correlate)(const T* window, const WindowShape& shape, const T* filter, Index span, T* out);
};

SPARSAL_KERNEL_TABLES(PatchKernels, patches)

}  // namespace sparsal::kernels
