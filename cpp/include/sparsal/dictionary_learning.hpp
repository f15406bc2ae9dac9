// Mairal, Bach, Ponce and Sapiro, "Online learning for matrix factorization and sparse coding",
// JMLR 2010. Over atoms of norm at most 1, it minimises the mean over signals x of
//
//   min_w ½‖x − wD‖² + l1·‖w‖₁ + ½·l2·‖w‖².
//
// Rows are signals and atoms. T is float or double.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "sparsal/array.hpp"
#include "sparsal/execution.hpp"

namespace sparsal {

struct LearningOptions {
  Index atoms = 256;
  double l1 = 0.1;
  double l2 = 0;
  Index batch_size = 512;
  Index iterations = 500;  ///< The batches that `fit` draws.
  std::uint64_t seed = 0;
  bool positive = false;        ///< Requires w ≥ 0.
  bool positive_atoms = false;  ///< Requires D ≥ 0.
};

/// All that a learner has learnt. Empty before the first batch.
template <class T>
struct LearningState {
  Matrix<T> dictionary;    ///< D: (atoms, dim)
  Matrix<T> code_code;     ///< A, the weighted mean of wᵀw: (atoms, atoms)
  Matrix<T> code_signal;   ///< B, the weighted mean of wᵀx: (atoms, dim)
  std::vector<Index> age;  ///< Signals seen since each atom was drawn.
  Index seen = 0;
};

/// Called after each batch with the number done and the number to do.
using LearningProgress = std::function<void(Index done, Index total)>;

template <class T>
class DictionaryLearner {
 public:
  /// Returns the signals with these row numbers.
  using Gather = std::function<Matrix<T>(const std::vector<Index>& rows)>;

  /// Without a `start` of shape (atoms, dim), the first atoms are drawn from the signals.
  explicit DictionaryLearner(const LearningOptions& options,
                             std::optional<MatrixView<T>> start = std::nullopt);
  /// Resumes where `state` was taken.
  DictionaryLearner(const LearningOptions& options, LearningState<T> state);

  /// Learns from `iterations` batches, drawn from all rows without replacement, again and again.
  void fit(MatrixView<T> signals, const Execution& execution = {},
           const LearningProgress& progress = nullptr);
  /// The same for `rows` signals that are not in memory as a matrix.
  void fit(Index rows, const Gather& gather, const Execution& execution = {},
           const LearningProgress& progress = nullptr);
  /// Learns from each of these signals once, in order. Every signal has the same say, whatever the
  /// size of its batch.
  void partial_fit(MatrixView<T> signals, const Execution& execution = {});

  const Matrix<T>& dictionary() const { return state_.dictionary; }
  const LearningState<T>& state() const { return state_; }
  const LearningOptions& options() const { return options_; }

 private:
  void begin_with(Matrix<T> dictionary);
  void step(MatrixView<T> batch, const Execution& execution);

  LearningOptions options_;
  LearningState<T> state_;
};

/// The (atoms, dim) dictionary that a new learner fits to `signals`.
template <class T>
Matrix<T> learn_dictionary(MatrixView<T> signals, const LearningOptions& options,
                           const Execution& execution = {},
                           const LearningProgress& progress = nullptr) {
  DictionaryLearner<T> learner(options);
  learner.fit(signals, execution, progress);
  return learner.dictionary();
}

template <class T>
Matrix<T> learn_dictionary(const Matrix<T>& signals, const LearningOptions& options,
                           const Execution& execution = {},
                           const LearningProgress& progress = nullptr) {
  return learn_dictionary<T>(MatrixView<T>(signals), options, execution, progress);
}

}  // namespace sparsal
