// Every AUC is the mean over the negatives of a step function of their value, which changes only
// at the values of the positives. So the negatives are neither sorted nor stored.
#pragma once

#include <cstdint>
#include <vector>

#include "sparsal/array.hpp"

namespace sparsal::metrics {

/// A distinct value among the positives.
struct Level {
  double value;
  double credit_below;  ///< For a negative between the previous level and this one.
  double credit_at;     ///< For a negative that equals it.
};

class Credit {
 public:
  /// `levels` ascend. A negative above them all earns `credit_above`.
  Credit(std::vector<Level> levels, double credit_above);

  /// The share of positives above a negative, plus half the share that equal it.
  static Credit of_pairs(std::vector<double> positives);

  /// The total that these negatives earn. Throws if one is not finite.
  double sum(const double* negatives, Index count) const;

 private:
  Index bucket(double value) const;

  std::vector<Level> levels_;  ///< Ends with a level at infinity.
  double low_;
  double buckets_a_unit_;
  std::vector<std::int32_t> first_level_;  ///< For each bucket, the first level in it or above it.
};

}  // namespace sparsal::metrics
