#include "coding/solver.hpp"

#include <algorithm>

#include "runtime/random.hpp"

namespace sparsal {
namespace {

// Breaks ties by moving the correlations towards zero, by less than the tolerance's rounding.
Outcome nudged_lars(Solver<double>& solver, kernels::LassoProblem<double> problem) {
  Buffer<double> nudged(problem.correlations, problem.correlations + problem.atoms);
  Random random(0);
  for (double& value : nudged) value *= 1 - problem.tolerance.rounding * random.uniform() / 10;
  problem.correlations = nudged.data();
  return solver.lars(problem);
}

}  // namespace

template <class T>
void Solver<T>::reserve(Index atoms) {
  const auto size = static_cast<std::size_t>((atoms + capacity_) * (capacity_ + 8));
  if (numbers_.size() >= size && code_atoms_.size() >= static_cast<std::size_t>(atoms)) return;
  numbers_ = Buffer<T>(size);
  columns_.resize(capacity_);
  slots_.assign(capacity_, 0);
  code_atoms_.resize(atoms);
  code_weights_.resize(atoms);
  code_.atoms = code_atoms_.data();
  code_.weights = code_weights_.data();
}

template <class T>
Outcome Solver<T>::run(const kernels::LassoKernels<T>& kernel,
                       const kernels::LassoProblem<T>& problem) {
  for (;; capacity_ *= 2) {
    reserve(problem.atoms);
    const Outcome outcome =
        kernel.solve(problem, {numbers_.data(), columns_.data(), slots_.data(), capacity_}, code_);
    if (outcome != Outcome::needs_capacity) return outcome;
  }
}

template <class T>
Outcome Solver<T>::lars(const kernels::LassoProblem<T>& problem) {
  return run(kernels::lars<T>(), problem);
}

template <class T>
template <class Weight>
Outcome Solver<T>::descend(const kernels::LassoProblem<T>& problem, const Weight* start,
                           Index stride, Index atoms) {
  reserve(problem.atoms);
  code_.count = 0;
  for (Index j = 0; start != nullptr && j < atoms; ++j) {
    if (start[j * stride] == 0) continue;
    code_.atoms[code_.count] = static_cast<std::int32_t>(j);
    code_.weights[code_.count++] = start[j * stride];
  }
  return run(kernels::descent<T>(), problem);
}

Outcome lars_with_retries(Solver<double>& solver, kernels::LassoProblem<double> problem) {
  problem.tolerance = kDoubleTolerance;
  Outcome outcome = solver.lars(problem);
  if (outcome != Outcome::inexact) return outcome;

  for (const double rounding : {1e-12, 1e-10, 1e-8}) {
    problem.tolerance = {std::max(kDoubleTolerance.violation, 100 * rounding), rounding, false};
    const bool needs_path = problem.max_nonzeros >= 0 || problem.distortion >= 0;
    outcome =
        needs_path ? nudged_lars(solver, problem) : solver.run(kernels::sign_search(), problem);
    if (outcome != Outcome::inexact) break;
  }
  return outcome;
}

template class Solver<float>;
template class Solver<double>;
template Outcome Solver<float>::descend(const kernels::LassoProblem<float>&, const float*, Index,
                                        Index);
template Outcome Solver<double>::descend(const kernels::LassoProblem<double>&, const float*, Index,
                                         Index);
template Outcome Solver<double>::descend(const kernels::LassoProblem<double>&, const double*, Index,
                                         Index);

}  // namespace sparsal
