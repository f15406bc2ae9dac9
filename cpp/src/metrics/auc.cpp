// The areas under ROC curves.
#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "metrics/ranking.hpp"
#include "metrics/reading.hpp"
#include "runtime/random.hpp"
#include "runtime/require.hpp"
#include "sparsal/metrics.hpp"

namespace sparsal::metrics {
namespace {

std::vector<Index> distinct(std::vector<Index> pixels) {
  std::sort(pixels.begin(), pixels.end());
  pixels.erase(std::unique(pixels.begin(), pixels.end()), pixels.end());
  return pixels;
}

double sum_over(const Credit& credit, const std::vector<double>& values) {
  return credit.sum(values.data(), static_cast<Index>(values.size()));
}

double mean_over(const Credit& credit, const std::vector<double>& values) {
  return sum_over(credit, values) / static_cast<double>(values.size());
}

double sum_over_pixels(const Credit& credit, const AnyMap& map) {
  const Size size = size_of(map);
  RowReader row(map);
  double total = 0;
  for (Index y = 0; y < size.height; ++y) total += credit.sum(row(y), size.width);
  return total;
}

// By the trapezoid rule, a negative between two thresholds earns the mean of their true rates.
// Jitter splits a level into one threshold for each of its fixated pixels, in random order, and a
// tied negative falls into each gap around them equally often.
Credit judd_credit(const std::vector<double>& positives, const std::vector<double>& fixated,
                   bool jitter) {
  struct Tally {
    double share = 0;
    double pixels = 0;
  };
  std::map<double, Tally> tallies;
  for (const double value : positives) {
    tallies[value].share += 1 / static_cast<double>(positives.size());
  }
  for (const double value : fixated) tallies[value].pixels += 1;

  std::vector<Level> levels;
  double rate = 1;   // The true rate at this level's value.
  double below = 1;  // The credit just below it.
  for (const auto& [value, tally] : tallies) {
    const double thresholds = jitter ? tally.pixels : 1;
    const double within = rate - tally.share / 2;
    const double tied = jitter ? (thresholds * within + below) / (thresholds + 1) : within;
    levels.push_back({value, below, tied});
    rate -= tally.share;
    below = rate + tally.share / thresholds / 2;
  }
  return {std::move(levels), below};
}

// The mean over draws of the AUC on the map cut into steps, which is what thresholds at those
// steps give by the trapezoid rule. `draw(count, random)` returns pixels.
template <class Draw>
double borji(const AnyMap& map, Points fixations, const BorjiOptions& options, Draw&& draw) {
  require_between("repeats", options.repeats, 1, 1'000'000);
  require_between("step", options.step, 1e-9, 1);
  const Summary summary = summarize(map);
  const double span = summary.high > summary.low ? summary.high - summary.low : 1;
  const auto steps_at = [&](const std::vector<Index>& pixels) {
    std::vector<double> values = values_at(map, pixels);
    // The margin puts 0.3 at the third threshold, though 0.3 / 0.1 rounds to under 3.
    for (double& v : values) v = std::floor((v - summary.low) / span / options.step + 1e-12);
    return values;
  };
  const Credit credit = Credit::of_pairs(steps_at(pixels_of("fixations", fixations, size_of(map))));
  Random random(options.seed);
  double total = 0;
  for (int repeat = 0; repeat < options.repeats; ++repeat) {
    total += mean_over(credit, steps_at(draw(fixations.rows, random)));
  }
  return total / options.repeats;
}

}  // namespace

double sauc(const AnyMap& map, Points fixations, Points negatives) {
  const Size size = size_of(map);
  const Credit credit = Credit::of_pairs(values_at(map, pixels_of("fixations", fixations, size)));
  return mean_over(credit, values_at(map, pixels_of("negatives", negatives, size)));
}

double auc(const AnyMap& map, Points fixations) {
  const Size size = size_of(map);
  const Credit credit = Credit::of_pairs(values_at(map, pixels_of("fixations", fixations, size)));
  return sum_over_pixels(credit, map) / static_cast<double>(size.width * size.height);
}

double auc_judd(const AnyMap& map, Points fixations, bool jitter) {
  const std::vector<Index> pixels = pixels_of("fixations", fixations, size_of(map));
  const std::vector<double> fixated = values_at(map, distinct(pixels));
  const Summary summary = summarize(map);
  const double unfixated = summary.pixels - static_cast<double>(fixated.size());
  if (summary.low == summary.high) return 0.5;
  require(unfixated > 0, "fixations cover every pixel, so there are no negatives");
  const Credit credit = judd_credit(values_at(map, pixels), fixated, jitter);
  return (sum_over_pixels(credit, map) - sum_over(credit, fixated)) / unfixated;
}

double auc_borji(const AnyMap& map, Points fixations, const BorjiOptions& options) {
  const Size size = size_of(map);
  return borji(map, fixations, options, [&](Index count, Random& random) {
    std::vector<Index> pixels(count);
    for (Index& pixel : pixels) pixel = random.below(size.width * size.height);
    return pixels;
  });
}

double sauc_borji(const AnyMap& map, Points fixations, Points negatives,
                  const BorjiOptions& options) {
  std::vector<Index> pool = distinct(pixels_of("negatives", negatives, size_of(map)));
  const auto available = static_cast<Index>(pool.size());
  return borji(map, fixations, options, [&](Index count, Random& random) {
    count = std::min(count, available);
    for (Index i = 0; i < count; ++i) std::swap(pool[i], pool[i + random.below(available - i)]);
    return std::vector<Index>(pool.begin(), pool.begin() + count);
  });
}

}  // namespace sparsal::metrics
