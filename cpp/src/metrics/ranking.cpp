#include "metrics/ranking.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "metrics/reading.hpp"

namespace sparsal::metrics {
namespace {

// Equal slices of the positives' range: so many that few hold two levels, and still in L1 cache.
constexpr Index kBuckets = 4096;

}  // namespace

Credit::Credit(std::vector<Level> levels, double credit_above)
    : levels_(std::move(levels)), low_(levels_.front().value), first_level_(kBuckets + 1) {
  const double density = (kBuckets - 1) / (levels_.back().value - low_);
  buckets_a_unit_ = std::isfinite(density) ? density : 1;
  const auto count = static_cast<std::int32_t>(levels_.size());
  auto next = first_level_.begin();
  for (std::int32_t level = 0; level < count; ++level) {
    const auto end = first_level_.begin() + bucket(levels_[level].value) + 1;
    std::fill(next, end, level);
    next = end;
  }
  std::fill(next, first_level_.end(), count);
  levels_.push_back({std::numeric_limits<double>::infinity(), credit_above, credit_above});
}

Credit Credit::of_pairs(std::vector<double> positives) {
  std::sort(positives.begin(), positives.end());
  const auto count = static_cast<double>(positives.size());
  std::vector<Level> levels;
  for (auto first = positives.begin(); first != positives.end();) {
    const auto last = std::upper_bound(first, positives.end(), *first);
    const auto above = static_cast<double>(positives.end() - last);
    const auto equal = static_cast<double>(last - first);
    levels.push_back({*first, (above + equal) / count, (above + equal / 2) / count});
    first = last;
  }
  return {std::move(levels), 0};
}

// Never decreases with the value, whatever the rounding. NaN goes to bucket 0.
Index Credit::bucket(double value) const {
  const double place = std::max(0.0, (value - low_) * buckets_a_unit_);
  return static_cast<Index>(std::min(place, kBuckets - 1.0));
}

double Credit::sum(const double* negatives, Index count) const {
  const auto is_below = [](const Level& level, double value) { return level.value < value; };
  double total = 0;
  double zero_if_finite = 0;
  for (Index i = 0; i < count; ++i) {
    const double value = negatives[i];
    const Index slice = bucket(value);
    const Level* level = &levels_[first_level_[slice]];
    level += static_cast<Index>(is_below(*level, value));  // Without a branch: hard to predict.
    if (is_below(*level, value)) {
      level = std::lower_bound(level, &levels_[first_level_[slice + 1]], value, is_below);
    }
    const double credits[] = {level->credit_at, level->credit_below};
    total += credits[value < level->value];
    zero_if_finite += value * 0;
  }
  if (zero_if_finite != 0) refuse_non_finite();
  return total;
}

}  // namespace sparsal::metrics
