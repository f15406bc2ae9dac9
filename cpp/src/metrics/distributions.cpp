// The metrics that use a map's values, not only their order.
#include <algorithm>
#include <cmath>

#include "kernels/metrics.hpp"
#include "metrics/reading.hpp"
#include "runtime/require.hpp"
#include "sparsal/metrics.hpp"

namespace sparsal::metrics {
namespace {

using kernels::Affine;

Affine to_standard(const AnyMap& map) {
  const Summary summary = summarize(map);
  return {-summary.mean, summary.deviation > 0 ? 1 / summary.deviation : 0};
}

Affine to_distribution(const AnyMap& map) {
  const Summary summary = summarize(map);
  const double shift = std::max(0.0, -summary.low);
  const double total = (summary.mean + shift) * summary.pixels;
  return total > 0 ? Affine{shift, 1 / total} : Affine{1 - summary.low, 1 / summary.pixels};
}

Size common_size(const AnyMap& map, const char* name, const AnyMap& other) {
  const Size size = size_of(map);
  const Size given = size_of(other);
  require(size.width == given.width && size.height == given.height, name, " is ", given.width, "x",
          given.height, ", but the map is ", size.width, "x", size.height);
  return size;
}

template <class Kernel>
double sum_rows(Kernel kernel, Affine (*normalize)(const AnyMap&), const AnyMap& map,
                const AnyMap& density) {
  const Size size = common_size(map, "density", density);
  const Affine to_p = normalize(map);
  const Affine to_q = normalize(density);
  RowReader p(map);
  RowReader q(density);
  double total = 0;
  for (Index y = 0; y < size.height; ++y) total += kernel(p(y), to_p, q(y), to_q, size.width);
  return total;
}

template <class Function>
double mean_at(Points fixations, const AnyMap& map, Affine to, Function&& function) {
  double total = 0;
  for (const double value : values_at(map, pixels_of("fixations", fixations, size_of(map)))) {
    total += function((value + to.shift) * to.scale);
  }
  return total / static_cast<double>(fixations.rows);
}

}  // namespace

double nss(const AnyMap& map, Points fixations) {
  return mean_at(fixations, map, to_standard(map), [](double z) { return z; });
}

double cc(const AnyMap& map, const AnyMap& density) {
  const Size size = size_of(map);
  const double total = sum_rows(kernels::metrics().sum_products, to_standard, map, density);
  return std::clamp(total / static_cast<double>(size.width * size.height), -1.0, 1.0);
}

double sim(const AnyMap& map, const AnyMap& density) {
  return sum_rows(kernels::metrics().sum_minima, to_distribution, map, density);
}

double kl(const AnyMap& map, const AnyMap& density) {
  return sum_rows(kernels::metrics().sum_divergence, to_distribution, map, density);
}

double information_gain(const AnyMap& density, Points fixations, const AnyMap& baseline) {
  common_size(density, "baseline", baseline);
  const auto bits = [](double p) { return std::log2(std::max(p, kernels::kMetricEpsilon)); };
  return mean_at(fixations, density, to_distribution(density), bits) -
         mean_at(fixations, baseline, to_distribution(baseline), bits);
}

}  // namespace sparsal::metrics
