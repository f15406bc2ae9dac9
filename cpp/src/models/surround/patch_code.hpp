// One patch's Lasso (Li et al.'s eq. 7), and the score of its solution.
#pragma once

#include <algorithm>
#include <cmath>

#include "kernels/lasso.hpp"
#include "models/surround/window.hpp"

namespace sparsal {

template <class T>
kernels::LassoProblem<T> patch_problem(const Tile& tile, Index atoms, const T* correlations,
                                       double energy, kernels::GramProvider<T> gram) {
  const SurroundOptions& options = *tile.options;
  kernels::LassoProblem<T> problem{};
  problem.correlations = correlations;
  problem.atoms = round_up(atoms, kernels::kPanel<T>);
  problem.rank = options.l2 > 0 ? atoms : std::min(atoms, tile.layout->dimensions());
  problem.gram = gram;
  problem.l1 = static_cast<T>(options.l1);
  problem.l2 = static_cast<T>(options.l2);
  problem.max_nonzeros = -1;
  problem.distortion = -1;
  problem.energy = energy;
  return problem;
}

template <class T>
float patch_score(const kernels::LassoProblem<T>& problem, const kernels::Code<T>& code,
                  const SurroundOptions& options) {
  auto value = static_cast<double>(code.count);  // Eq. 8.
  if (options.score == SurroundScore::objective) {
    // At the optimum, eq. 7 equals ½(‖x‖² − w·Sᵀx + l1·‖w‖₁).
    value = problem.energy;
    for (Index i = 0; i < code.count; ++i) {
      const double weight = code.weights[i];
      value += options.l1 * std::abs(weight) - weight * problem.correlations[code.atoms[i]];
    }
    value = std::max(value / 2, 0.0);
  }
  value += options.energy_weight * problem.energy / 2;
  if (options.log_knee == 0) return static_cast<float>(value);
  return std::log(static_cast<float>(1 + value / options.log_knee));
}

}  // namespace sparsal
