// The Gram provider of a fixed dictionary.
#pragma once

#include <atomic>
#include <vector>

#include "coding/product.hpp"
#include "kernels/lasso.hpp"

namespace sparsal {

/// A dictionary and its Gram matrix, whose columns are computed when first needed and then kept.
/// Safe to share between threads.
template <class T>
class StoredGram {
 public:
  template <class Source>
  explicit StoredGram(MatrixView<Source> dictionary)
      : atoms_(dictionary.rows, dictionary.cols),
        packed_(transposed(dictionary)),
        // A cache line more than a row, so that columns do not share cache sets.
        gram_(dictionary.rows, packed_.padded_cols() + 64 / sizeof(T)),
        states_(dictionary.rows) {
    for (Index j = 0; j < atoms_.rows; ++j) {
      for (Index d = 0; d < atoms_.cols; ++d) atoms_(j, d) = dictionary(j, d);
    }
  }

  const Matrix<T>& atoms() const { return atoms_; }
  Index padded_atoms() const { return packed_.padded_cols(); }

  /// out (signals.rows, padded_atoms) = signals × Dᵀ.
  void correlate(MatrixView<T> signals, T* out) const {
    packed_.multiply(signals, out, padded_atoms());
  }

  /// Computes every column now, which is several times faster than one at a time.
  void complete(const Execution& execution) {
    if (complete_) return;
    parallel_ranges(atoms_.rows, 48, execution,
                    [&](Index begin, Index end, int) { compute(begin, end); });
    complete_ = true;
  }

  kernels::GramProvider<T> provider() {
    return {[](void* self, Index atom) { return static_cast<StoredGram*>(self)->column(atom); },
            this};
  }

 private:
  enum State : char { missing, claimed, ready };

  const T* column(Index atom) {
    while (states_[atom].load(std::memory_order_acquire) != ready) compute(atom, atom + 1);
    return gram_.row(atom);
  }

  // Claims and computes each run of missing columns. Others are ready, or soon will be.
  void compute(Index begin, Index end) {
    while (begin < end) {
      Index stop = begin;
      for (State expected = missing;
           stop < end && states_[stop].compare_exchange_strong(expected, claimed);) {
        ++stop;
      }
      packed_.multiply(row_range<T>(atoms_, begin, stop), gram_.row(begin), gram_.cols);
      for (Index j = begin; j < stop; ++j) states_[j].store(ready, std::memory_order_release);
      begin = stop + 1;
    }
  }

  Matrix<T> atoms_;
  PackedMatrix<T> packed_;
  Matrix<T> gram_;
  std::vector<std::atomic<State>> states_;
  std::atomic<bool> complete_{false};
};

}  // namespace sparsal
