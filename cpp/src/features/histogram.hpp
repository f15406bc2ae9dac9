#pragma once

#include <cstdint>

#include "sparsal/array.hpp"

namespace sparsal {

/// Counts bins. Neighbours often share one, so separate counters keep them from waiting in turn.
class Histogram {
 public:
  explicit Histogram(Index bins) : counts_(bins * kCounters, 0) {}

  void add(const std::int32_t* bins, Index count) {
    std::uint32_t* const counts = counts_.data();
    Index i = 0;
    for (; i + kCounters <= count; i += kCounters) {
      for (Index c = 0; c < kCounters; ++c) ++counts[bins[i + c] * kCounters + c];
    }
    for (; i < count; ++i) ++counts[bins[i] * kCounters];
  }

  double operator[](Index bin) const {
    double total = 0;
    for (Index c = 0; c < kCounters; ++c) total += counts_[bin * kCounters + c];
    return total;
  }

 private:
  static constexpr Index kCounters = 4;
  Buffer<std::uint32_t> counts_;
};

}  // namespace sparsal
