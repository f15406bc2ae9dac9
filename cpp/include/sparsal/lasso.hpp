// Sparse coding. Rows are signals and atoms: X is (n, dim), D is (atoms, dim), and the code w of
// each signal x minimises
//
//   ½‖x − wD‖² + l1·‖w‖₁ + ½·l2·‖w‖².
//
// Every code is checked against the optimality conditions. One that float32 cannot settle is solved
// again in float64, and one that cannot be settled at all is a std::runtime_error.
// T is float or double.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "sparsal/array.hpp"
#include "sparsal/execution.hpp"

namespace sparsal {

inline constexpr Index kMaxAtoms = 32768;

enum class LassoMethod {
  lars,  ///< Follows the exact path of solutions (Efron et al. 2004).
  cd,    ///< Coordinate descent. LARS takes over a signal on which it stalls.
};

struct LassoOptions {
  double l1 = 0;
  double l2 = 0;
  LassoMethod method = LassoMethod::lars;
  bool positive = false;  ///< Requires w ≥ 0.
  /// LARS only: stop, at a penalty above l1, where one more atom than this would join.
  std::optional<Index> max_nonzeros = std::nullopt;
  /// LARS only, with l1 = l2 = 0: the least ‖w‖₁ with ‖x − wD‖² ≤ distortion (Li et al., eq. 6).
  std::optional<double> distortion = std::nullopt;
  /// Coordinate descent only: the violation of the optimality conditions at which it stops, as a
  /// fraction of l1. By default 2e-5 for float and 1e-9 for double.
  std::optional<double> tolerance = std::nullopt;
};

/// Compressed sparse rows: signal i has entries [offsets[i], offsets[i + 1]), by ascending atom.
template <class T>
struct SparseCodes {
  Index atoms = 0;
  Buffer<std::int64_t> offsets{0};
  Buffer<std::int32_t> indices;
  Buffer<T> values;

  Index rows() const { return static_cast<Index>(offsets.size()) - 1; }

  /// Writes the nonzeros into a zeroed (rows, atoms) array.
  void scatter(T* out) const {
    for (Index row = 0; row < rows(); ++row) {
      for (auto i = offsets[row]; i < offsets[row + 1]; ++i) {
        out[row * atoms + indices[i]] = values[i];
      }
    }
  }

  Matrix<T> dense() const {
    Matrix<T> result(rows(), atoms, T(0));
    scatter(result.data());
    return result;
  }
};

/// Copies a dictionary and keeps its Gram matrix between calls. Safe to share between threads.
template <class T>
class Coder {
 public:
  Coder(MatrixView<T> dictionary, const LassoOptions& options);

  /// `start` (n, atoms), if given, is where coordinate descent begins.
  SparseCodes<T> encode(MatrixView<T> signals, const Execution& execution = {},
                        std::optional<MatrixView<T>> start = std::nullopt) const;

  const Matrix<T>& dictionary() const;
  const LassoOptions& options() const;

 private:
  class State;
  std::shared_ptr<State> state_;
};

/// Codes every row of `signals` once.
template <class T>
SparseCodes<T> lasso(MatrixView<T> signals, MatrixView<T> dictionary, const LassoOptions& options,
                     const Execution& execution = {}) {
  return Coder<T>(dictionary, options).encode(signals, execution);
}

template <class T>
SparseCodes<T> lasso(const Matrix<T>& signals, const Matrix<T>& dictionary,
                     const LassoOptions& options, const Execution& execution = {}) {
  return lasso<T>(MatrixView<T>(signals), MatrixView<T>(dictionary), options, execution);
}

}  // namespace sparsal
