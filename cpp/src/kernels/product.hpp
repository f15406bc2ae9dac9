// Matrix products with a right-hand side that is packed once and used many times.
#pragma once

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

/// Rows of atoms are padded to whole panels of 256 bytes.
template <class T>
inline constexpr Index kPanel = 256 / sizeof(T);

/// out (rows, panels × kPanel) = left (rows, depth) × right (panels, depth, kPanel).
/// Each entry sums in the order of depth, so its bits do not depend on how rows are batched.
template <class T>
struct Product {
  const T* left;
  Index row_stride;
  Index depth_stride;
  Index rows;
  Index depth;
  const T* right;
  Index panels;
  T* out;
  Index out_stride;
  Index needed = kPanel<T>;  ///< Columns of each panel. The others may be left unwritten.
};

template <class T>
struct ProductKernels {
  void (*multiply)(const Product<T>& product);
  T (*dot)(const T* a, const T* b, Index count);
  /// sum += weight · row.
  void (*add_scaled)(const T* row, T weight, Index count, T* sum);
};

SPARSAL_KERNEL_TABLES(ProductKernels, product)

}  // namespace sparsal::kernels
