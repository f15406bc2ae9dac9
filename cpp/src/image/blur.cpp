#include "image/blur.hpp"

#include <algorithm>
#include <cmath>

#include "image/pixels.hpp"
#include "kernels/image.hpp"
#include "runtime/parallel.hpp"

namespace sparsal {
namespace {

// The index in [0, count) that stands for `i`, or -1 for a zero.
Index source_index(Index i, Index count, Edge edge) {
  if (i >= 0 && i < count) return i;
  if (edge == Edge::constant) return -1;
  if (edge == Edge::nearest) return std::clamp<Index>(i, 0, count - 1);
  return reflect(i, count);
}

}  // namespace

Buffer<float> gaussian_taps(double sigma) {
  const Index radius = std::llround(4 * sigma);
  if (radius == 0) return {1.0F};
  const auto height = [&](Index t) {
    return std::exp(-0.5 * std::pow(static_cast<double>(t - radius) / sigma, 2));
  };
  Buffer<float> taps(2 * radius + 1);
  double total = 0;
  for (Index t = 0; t <= 2 * radius; ++t) total += height(t);
  for (Index t = 0; t <= 2 * radius; ++t) taps[t] = static_cast<float>(height(t) / total);
  return taps;
}

Map blur(const Map& map, double sigma, const Execution& execution, Edge edge) {
  const Buffer<float> taps = gaussian_taps(sigma);
  const auto count = static_cast<Index>(taps.size());
  const Index radius = count / 2;
  if (radius == 0 || map.size() == 0) return map;
  const auto mix_rows = kernels::image().mix_rows;
  const Index grain = std::max<Index>(4, (1 << 18) / (map.cols * count));

  Map across(map.rows + 2 * radius, map.cols);  // With the rows beyond both edges.
  parallel_ranges(map.rows, grain, execution, [&](Index begin, Index end, int) {
    Buffer<float> padded(map.cols + 2 * radius);
    for (Index y = begin; y < end; ++y) {
      std::copy_n(map.row(y), map.cols, padded.data() + radius);
      for (Index t = 0; t < radius; ++t) {
        for (const Index x : {-1 - t, map.cols + t}) {
          const Index source = source_index(x, map.cols, edge);
          padded[radius + x] = source < 0 ? 0.0F : map(y, source);
        }
      }
      mix_rows(padded.data(), 1, taps.data(), count, map.cols, across.row(radius + y));
    }
  });
  for (Index t = 0; t < radius; ++t) {
    for (const Index y : {-1 - t, map.rows + t}) {
      const Index source = source_index(y, map.rows, edge);
      if (source < 0) {
        std::fill_n(across.row(radius + y), map.cols, 0.0F);
      } else {
        std::copy_n(across.row(radius + source), map.cols, across.row(radius + y));
      }
    }
  }

  Map result(map.rows, map.cols);
  parallel_ranges(map.rows, grain, execution, [&](Index begin, Index end, int) {
    for (Index y = begin; y < end; ++y) {
      mix_rows(across.row(y), map.cols, taps.data(), count, map.cols, result.row(y));
    }
  });
  return result;
}

}  // namespace sparsal
