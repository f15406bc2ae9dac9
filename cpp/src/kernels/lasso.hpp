// Solvers of  min ½‖x − wD‖² + l1·‖w‖₁ + ½·l2·‖w‖²  for one signal, from Dx and columns of DDᵀ.
#pragma once

#include <cstdint>

#include "kernels/dispatch.hpp"
#include "kernels/product.hpp"

namespace sparsal::kernels {

/// Gives a column of the Gram matrix, padded with finite values and valid until the signal ends.
template <class T>
struct GramProvider {
  const T* (*column)(void* source, Index atom);
  void* source;
};

/// How closely a code must meet the optimality conditions.
template <class T>
struct Tolerance {
  T violation;  ///< As a fraction of l1.
  T rounding;   ///< The error of a correlation, as a fraction of the largest first one.
  bool strict;  ///< The conditions must hold with `rounding` to spare, rather than up to it.
};

template <class T>
struct LassoProblem {
  const T* correlations;  ///< Dx. NaN leaves an atom out.
  Index atoms;            ///< A multiple of kPanel.
  Index rank;             ///< At least that of DDᵀ + l2·I.
  GramProvider<T> gram;
  T l1;
  T l2;
  bool positive;
  Index max_nonzeros;
  /// If not negative, the path stops where ‖x − wD‖² has fallen to this. Needs `energy`, ‖x‖².
  double distortion;
  double energy;
  Tolerance<T> tolerance;
};

template <class T>
struct Code {
  std::int32_t* atoms;  ///< Ascending.
  T* weights;           ///< None is zero.
  Index count;
};

/// Memory for codes of up to `capacity` atoms, a multiple of kPanel.
template <class T>
struct SolverScratch {
  T* numbers;           ///< (atoms + capacity) × (capacity + 8)
  const T** columns;    ///< capacity
  std::int32_t* slots;  ///< capacity
  Index capacity;
};

enum class Outcome { optimal, inexact, needs_capacity, distortion_unreachable };

template <class T>
struct LassoKernels {
  using Solve = Outcome (*)(const LassoProblem<T>&, const SolverScratch<T>&, Code<T>& code);
  Solve solve;
};

/// Follows the path of solutions from w = 0. `code` is output only.
SPARSAL_KERNEL_TABLES(LassoKernels, lars)
/// LARS's steps at l1 itself: slow, but sure. It ignores `max_nonzeros` and `distortion`.
SPARSAL_KERNEL_TABLE(LassoKernels<double>, sign_search)
/// Coordinate descent from `code`. It ignores `max_nonzeros` and `distortion`.
SPARSAL_KERNEL_TABLES(LassoKernels, descent)

}  // namespace sparsal::kernels
