// Checks the weights b of a path's end against the Gram matrix. Only kernel sources include this.
#pragma once

#include "kernels/lars_lines.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {

/// Which atoms a check takes for active.
template <class T>
struct Support {
  std::int32_t* atoms;  ///< The atom of each slot.
  const T* marks;       ///< For each atom: NaN if it is active or left out.
};

/// The optimality conditions, from the Gram columns themselves: cⱼ = λ·sⱼ for an active atom, and
/// |cⱼ| ≤ λ for any other. Leaves the active atoms' errors in z.
template <class T>
XSIMD_INLINE bool is_optimal(Lines<T>& lines, Support<T> support, T lambda) {
  const LassoProblem<T>& problem = *lines.problem;
  for (Index i = 0; i < lines.count; i += kLanes<T>) {
    const Vec<T> w = load(lines.b + i);
    store(lines.b + i, xsimd::select(w * load(lines.s + i) < Vec<T>(0), Vec<T>(0), w));
  }
  T* const c = lines.spare;
  const T outside =
      correlate_residual(problem, lines.columns, lines.b, lines.count, support.marks, c);
  T error = 0;
  T total = 0;  // NaN if anything overflowed.
  for (Index i = 0; i < lines.count; ++i) {
    const T miss = c[support.atoms[i]] - problem.l2 * lines.b[i] - lambda * lines.s[i];
    lines.z[i] = miss;
    error = greater(error, magnitude(miss));
    total += miss;
  }
  const T allowed = problem.tolerance.violation * lambda + 0 * total;
  if (problem.tolerance.strict) {
    // With the right atoms and signs, the objective is off only by the square of `error`.
    return outside + error + lines.rounding <= lambda + allowed && error <= 30 * allowed;
  }
  return greater(outside - lambda, error) <= allowed + 4 * lines.rounding;
}

/// After a failed check: up to two steps of iterative refinement, b += MMᵀz, each checked again.
template <class T>
bool refine(Lines<T>& lines, Support<T> support, T lambda) {
  for (int step = 0; step < 2; ++step) {
    for (Index col = 0; col < lines.count * kLanes<T>; col += kLanes<T>) {
      T projection = 0;
      for (Index i = 0; i < lines.count; ++i) projection += lines.m_row(i)[col] * lines.z[i];
      for (Index i = 0; i < lines.count; ++i) lines.b[i] += lines.m_row(i)[col] * projection;
    }
    if (is_optimal(lines, support, lambda)) return true;
  }
  return false;
}

/// Writes the code if it is optimal at `lambda`, for lines that watch all atoms.
template <class T>
XSIMD_INLINE Outcome finish(Lines<T>& lines, T lambda, Code<T>& code) {
  const Support<T> support{lines.slots, lines.e};
  if (!is_optimal(lines, support, lambda) && !refine(lines, support, lambda))
    return Outcome::inexact;
  write_code(lines.slots, lines.b, lines.count, code);
  return Outcome::optimal;
}

}  // namespace sparsal::kernels::SPARSAL_LEVEL
