// Checks of matrices that users pass.
#pragma once

#include <cmath>

#include "kernels/product.hpp"
#include "runtime/require.hpp"
#include "sparsal/array.hpp"

namespace sparsal {

/// The squared norm of a row, which may overflow or vanish. Throws if the row is not finite.
/// `first_row` is where `matrix` begins in the user's array.
template <class T>
T checked_energy(const char* name, MatrixView<T> matrix, Index row, Index first_row = 0) {
  T energy = 0;
  if (matrix.col_stride == 1) {
    energy = kernels::product<T>().dot(&matrix(row, 0), &matrix(row, 0), matrix.cols);
  } else {
    for (Index c = 0; c < matrix.cols; ++c) energy += matrix(row, c) * matrix(row, c);
  }
  for (Index c = 0; !std::isfinite(energy) && c < matrix.cols; ++c) {
    require(std::isfinite(matrix(row, c)), name, " must be finite, but has ", matrix(row, c),
            " in row ", first_row + row, ", column ", c);
  }
  return energy;
}

}  // namespace sparsal
