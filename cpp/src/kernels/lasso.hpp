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
  T* numbers;           ///< (atoms + capacity) × (capacity + 24)
  const T** columns;    ///< capacity
  std::int32_t* slots;  ///< 2 × capacity + atoms
  Index capacity;
  Index handover;  ///< LARS leaves a path unfinished at this many atoms, with their signs as code.
};

enum class Outcome { optimal, inexact, unfinished, needs_capacity, distortion_unreachable };

template <class T>
struct LassoKernels {
  using Solve = Outcome (*)(const LassoProblem<T>&, const SolverScratch<T>&, Code<T>& code);
  Solve solve;
};

template <class T>
struct LassoJob {
  const LassoProblem<T>* problem;
  SolverScratch<T> scratch;
  Code<T>* code;
  Outcome outcome;
};

inline constexpr Index kMaxTogether = 8;

template <class T>
struct LarsKernels : LassoKernels<T> {
  /// Up to kMaxTogether paths in turns: the same bits as `solve`, sooner if they share the cache.
  void (*solve_together)(LassoJob<T>* jobs, Index count);
};

/// Follows the path of solutions from w = 0. `code` is output only.
SPARSAL_KERNEL_TABLES(LarsKernels, lars)
/// Goes on with an unfinished path, watching only the likeliest atoms: faster if atoms are many,
/// but less sure. It ignores `max_nonzeros` and `distortion`.
SPARSAL_KERNEL_TABLES(LassoKernels, screened_lars)
/// The same from any `code`: solves directly on its support, then adds and drops atoms.
SPARSAL_KERNEL_TABLES(LassoKernels, screened_sign_search)
/// LARS's steps at l1 itself: slow, but sure. It ignores `max_nonzeros` and `distortion`.
SPARSAL_KERNEL_TABLE(LassoKernels<double>, sign_search)
/// Coordinate descent from `code`, where it also leaves an unfinished one. It ignores
/// `max_nonzeros` and `distortion`.
SPARSAL_KERNEL_TABLES(LassoKernels, descent)

}  // namespace sparsal::kernels
