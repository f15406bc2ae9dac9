// Codes patches in float64, with the Gram matrix of only the few atoms that come to matter.
//
// LARS solves the Lasso on a working set of atoms. One filtering of the surround by the residual
// then checks the optimality conditions for all the others, and the worst offenders join the set.
// With none left, the code is optimal for the whole surround.
#pragma once

#include <utility>
#include <vector>

#include "coding/solver.hpp"
#include "models/surround/window.hpp"

namespace sparsal {

/// For one thread. Its memory is reused from tile to tile.
class WorkingSetCoder {
 public:
  void load(const Tile& tile);

  /// Of the tile's centre (row, col). The set starts from the offsets that the last centre used.
  float score(Index row, Index col);

 private:
  void reserve(Index members);
  void read_patch(Index member);
  const double* weighted(Index member) const;
  void extend_gram(Index known);
  kernels::LassoProblem<double> solve();
  bool admit_offenders(const kernels::Code<double>& code);

  Tile tile_{};
  TileWindow<double> window_;
  Index corner_ = 0;            // Of the current surround, in the window.
  std::vector<Index> members_;  // The centre, which LARS leaves out, and then atoms.
  std::vector<Index> last_support_;
  Buffer<double> marks_;  // For each patch: NaN if it is a member or missing, and else 0.

  Matrix<double> patches_;   // A row for each member.
  Matrix<double> weighted_;  // The same times FᵀF, if there is a transform.
  Matrix<double> gram_;
  Buffer<double> correlations_;
  Buffer<double> residual_;   // Weighted.
  Buffer<double> responses_;  // (frames, plane_stride): its products with all patches.
  std::vector<std::pair<double, Index>> offenders_;
  Solver<double> solver_;
};

}  // namespace sparsal
