#pragma once

#include <vector>

#include "kernels/gabor.hpp"
#include "sparsal/array.hpp"

namespace sparsal {

inline constexpr double kTurn = 6.283185307179586;

/// The least size from `size` up that has no prime factor over 5.
Index fast_fft_size(Index size);

/// Owns the tables of a transform whose size has no prime factor over 5.
class FftTables {
 public:
  explicit FftTables(Index size);

  Index size() const { return roots_.rows; }
  kernels::FftPlan plan() const { return {size(), radices_.data(), roots_.data(), slots_.data()}; }

 private:
  std::vector<int> radices_;
  Matrix<float> roots_;
  Buffer<std::int32_t> slots_;
};

}  // namespace sparsal
