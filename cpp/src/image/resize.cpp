#include "image/resize.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "image/range.hpp"
#include "kernels/image.hpp"
#include "runtime/huge_pages.hpp"
#include "runtime/parallel.hpp"

namespace sparsal {
namespace {

// The triangle filter along one axis. Every output has `count` taps, some of them zero.
struct AxisFilter {
  Index count;
  Buffer<std::int32_t> first;
  Matrix<float> weights;

  AxisFilter(Index from, Index to) : first(to) {
    const double scale = static_cast<double>(from) / static_cast<double>(to);
    const double radius = std::max(scale, 1.0);
    count = from == to ? 1 : std::min(from, static_cast<Index>(std::ceil(2 * radius)));
    weights = Matrix<float>(to, count);
    for (Index i = 0; i < to; ++i) {
      const double center = (static_cast<double>(i) + 0.5) * scale - 0.5;
      const Index start =
          std::clamp<Index>(static_cast<Index>(std::floor(center - radius)) + 1, 0, from - count);
      const auto height = [&](Index t) {
        return std::max(0.0, radius - std::abs(static_cast<double>(start + t) - center));
      };
      double total = 0;
      for (Index t = 0; t < count; ++t) total += height(t);
      for (Index t = 0; t < count; ++t) weights(i, t) = static_cast<float>(height(t) / total);
      first[i] = static_cast<std::int32_t>(start);
    }
  }

  kernels::Taps taps() const { return {first.data(), weights.data(), count, weights.rows}; }
};

// Rows in one task: enough to be worth a thread.
Index rows_a_task(Index width) { return std::max<Index>(8, 16384 / width); }

Map resize_width(const Map& map, Index width, const Execution& execution) {
  const AxisFilter filter(map.cols, width);
  Map result(map.rows, width);
  parallel_ranges(map.rows, rows_a_task(width), execution, [&](Index begin, Index end, int) {
    for (Index y = begin; y < end; ++y) {
      kernels::image().resample(map.row(y), filter.taps(), result.row(y));
    }
  });
  return result;
}

void mix_row(const Map& map, const AxisFilter& filter, Index y, float* out) {
  kernels::image().mix_rows(map.row(filter.first[y]), map.cols, filter.weights.row(y), filter.count,
                            map.cols, out);
}

Map resize_height(const Map& map, Index height, const Execution& execution) {
  const AxisFilter filter(map.rows, height);
  Map result(height, map.cols);
  prefer_huge_pages(result.data(), result.values.size() * sizeof(float));
  parallel_ranges(height, rows_a_task(map.cols), execution, [&](Index begin, Index end, int) {
    for (Index y = begin; y < end; ++y) mix_row(map, filter, y, result.row(y));
  });
  return result;
}

}  // namespace

Size fit_long_side(Size size, Index long_side, Index min_side) {
  const double scale =
      static_cast<double>(long_side) / static_cast<double>(std::max(size.width, size.height));
  const auto fit = [&](Index side) {
    return std::max<Index>(min_side, std::llround(static_cast<double>(side) * scale));
  };
  return {fit(size.width), fit(size.height)};
}

Planes resize(const ImageView& image, Size size, const Execution& execution) {
  const auto& kernel = kernels::image();
  const AxisFilter across(image.width, size.width);
  AxisFilter down(image.height, size.height);
  for (float& weight : down.weights.values) weight /= 255;  // Rows are mixed as levels of 0 to 255.
  const bool gray = color_channels(image) == 1;
  const Index samples = image.width * color_channels(image);
  const bool plain_bytes = image.type == SampleType::uint8 &&
                           image.pixel_stride == color_channels(image) &&
                           image.channels == color_channels(image) &&
                           (gray || image.channel_stride == 1) && samples >= kernels::kByteBlock;
  const float backdrop = backdrop_of(image);
  Planes planes;
  for (Map& plane : planes) plane = Map(size.height, size.width);
  parallel_ranges(size.height, 8, execution, [&](Index begin, Index end, int) {
    Buffer<float> row(samples + 16, 0.0F);
    Buffer<float> sum(samples + 16, 0.0F);
    for (Index y = begin; y < end; ++y) {
      if (plain_bytes) {
        const auto* bytes = static_cast<const std::uint8_t*>(image.data);
        kernel.mix_byte_rows(bytes + down.first[y] * image.row_stride, image.row_stride,
                             down.weights.row(y), down.count, samples, sum.data());
      } else {
        std::fill(sum.begin(), sum.end(), 0.0F);
        for (Index t = 0; t < down.count; ++t) {
          if (down.weights(y, t) == 0) continue;
          read_row(image, down.first[y] + t, row.data(), backdrop);
          kernel.add_levels(row.data(), down.weights(y, t), samples, sum.data());
        }
      }
      float* const out[] = {planes[0].row(y), planes[1].row(y), planes[2].row(y)};
      if (gray) {
        kernel.resample(sum.data(), across.taps(), out[0]);
        std::copy_n(out[0], size.width, out[1]);
        std::copy_n(out[0], size.width, out[2]);
      } else {
        kernel.resample_rgb(sum.data(), across.taps(), out);
      }
    }
  });
  if (image.order == ChannelOrder::bgr) std::swap(planes[0], planes[2]);
  return planes;
}

Map resize(const Map& map, Size size, const Execution& execution) {
  if (size.width == map.cols && size.height == map.rows) return map;
  // The pass along rows is the slow one, so it runs where there are fewer of them.
  if (size.height < map.rows) {
    return resize_width(resize_height(map, size.height, execution), size.width, execution);
  }
  return resize_height(resize_width(map, size.width, execution), size.height, execution);
}

Planes resize(const Planes& planes, Size size, const Execution& execution) {
  Planes result;
  parallel_for(3, execution, [&](Index c, int) { result[c] = resize(planes[c], size, execution); });
  return result;
}

// Each row is made twice, first for its range alone: that is quicker than reading a large map
// again.
Map resize_to_unit_range(const Map& map, Size size, const Execution& execution) {
  const auto& kernel = kernels::image();
  const Map wide = resize_width(map, size.width, execution);
  const AxisFilter down(map.rows, size.height);
  const Index grain = rows_a_task(size.width);
  Map extremes(size.height, 2);
  parallel_ranges(size.height, grain, execution, [&](Index begin, Index end, int) {
    Buffer<float> row(size.width);
    for (Index y = begin; y < end; ++y) {
      mix_row(wide, down, y, row.data());
      extremes(y, 0) = extremes(y, 1) = row[0];
      kernel.widen_range(row.data(), size.width, extremes.row(y));
    }
  });
  const Range range = value_range(extremes, execution);
  if (range.is_flat()) return {size.height, size.width, 0.0F};
  Map result(size.height, size.width);
  prefer_huge_pages(result.data(), result.values.size() * sizeof(float));
  parallel_ranges(size.height, grain, execution, [&](Index begin, Index end, int) {
    for (Index y = begin; y < end; ++y) {
      mix_row(wide, down, y, result.row(y));
      kernel.rescale(result.row(y), size.width, range.low, range.high - range.low);
    }
  });
  return result;
}

// Resizing is linear, so the sum is known before the large map is made.
Map resize_to_unit_sum(const Map& map, Size size, const Execution& execution) {
  Map wide = resize_width(map, size.width, execution);
  std::vector<double> row_sums(wide.rows);
  for (Index y = 0; y < wide.rows; ++y) {
    row_sums[y] = std::accumulate(wide.row(y), wide.row(y + 1), 0.0);
  }
  const AxisFilter down(map.rows, size.height);
  double total = 0;
  for (Index y = 0; y < size.height; ++y) {
    for (Index t = 0; t < down.count; ++t)
      total += down.weights(y, t) * row_sums[down.first[y] + t];
  }
  kernels::image().rescale(wide.data(), wide.size(), 0, static_cast<float>(total));
  return resize_height(wide, size.height, execution);
}

}  // namespace sparsal
