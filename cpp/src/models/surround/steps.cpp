#include "models/surround/steps.hpp"

#include <algorithm>
#include <cmath>

#include "image/blur.hpp"
#include "image/range.hpp"
#include "image/resize.hpp"
#include "kernels/image.hpp"
#include "kernels/product.hpp"

namespace sparsal {
namespace {

// Along one axis, the patches [first, first + count) that cover a pixel; or the last one before it.
struct Cover {
  Index first;
  Index count;

  Cover(Index pixel, Index patches, const SurroundOptions& options) {
    const Index last = std::min(pixel / options.stride, patches - 1);
    const Index beyond = std::max<Index>(pixel - options.patch_size + 1, 0);
    first = std::min(divide_up(beyond, options.stride), last);
    count = last - first + 1;
  }
};

void zero_border(double border, Map& map) {
  const Index rows = std::llround(border * static_cast<double>(map.rows));
  const Index cols = std::llround(border * static_cast<double>(map.cols));
  std::fill_n(map.row(0), rows * map.cols, 0.0F);
  std::fill_n(map.row(map.rows - rows), rows * map.cols, 0.0F);
  for (Index y = 0; cols > 0 && y < map.rows; ++y) {
    std::fill_n(map.row(y), cols, 0.0F);
    std::fill_n(map.row(y + 1) - cols, cols, 0.0F);
  }
}

bool is_one_color(const Planes& rgb) {
  return std::all_of(rgb.begin(), rgb.end(),
                     [](const Map& plane) { return value_range(plane, {1}).is_flat(); });
}

}  // namespace

Size size_at_scale(Size image, int scale, const SurroundOptions& options) {
  return fit_long_side(image, scale, surround_side(options));
}

Size working_size(Size image, const SurroundOptions& options) {
  const int largest = *std::max_element(options.scales.begin(), options.scales.end());
  return size_at_scale(image, largest, options);
}

std::vector<Planes> make_pyramid(const Planes& rgb, Size image, const SurroundOptions& options,
                                 const Execution& execution) {
  const bool one_color = is_one_color(rgb);
  std::vector<Planes> pyramid(options.scales.size());
  parallel_for(static_cast<Index>(pyramid.size()), execution, [&](Index i, int) {
    const Size size = size_at_scale(image, options.scales[i], options);
    if (one_color) {  // Its scores would be nothing but rounding and the effect of its edges.
      pyramid[i].fill(Map(size.height, size.width, 0.0F));
      return;
    }
    pyramid[i] = resize(rgb, size, execution);
    if (options.color == SurroundColor::whitened) {
      pyramid[i] = whitening(pyramid[i], options.color_floor, options.chroma)(pyramid[i]);
    }
  });
  return pyramid;
}

std::vector<CodingJob> spatial_jobs(const std::vector<Planes>& pyramid,
                                    const SurroundOptions& options) {
  std::vector<CodingJob> jobs;
  jobs.reserve(pyramid.size());
  for (const Planes& level : pyramid)
    jobs.push_back({&options, {{&level}}, spatial_atoms(options)});
  return jobs;
}

std::vector<Map> score_pyramid(const std::vector<Planes>& pyramid, const SurroundOptions& options,
                               const Execution& execution) {
  return score_patches(spatial_jobs(pyramid, options), execution);
}

Map accumulate(const Map& scores, Size size, const SurroundOptions& options) {
  Map across(scores.rows, size.width);
  for (Index x = 0; x < size.width; ++x) {
    const Cover cover(x, scores.cols, options);
    for (Index row = 0; row < scores.rows; ++row) {
      float sum = 0;
      for (Index i = 0; i < cover.count; ++i) sum += scores(row, cover.first + i);
      across(row, x) = sum / static_cast<float>(cover.count);
    }
  }
  Map result(size.height, size.width);
  Buffer<float> weights;
  for (Index y = 0; y < size.height; ++y) {
    const Cover cover(y, scores.rows, options);
    weights.assign(cover.count, 1.0F / static_cast<float>(cover.count));
    kernels::image().mix_rows(across.row(cover.first), size.width, weights.data(), cover.count,
                              size.width, result.row(y));
  }
  return result;
}

Map mean_of_levels(const std::vector<Map>& scores, Size image, const SurroundOptions& options,
                   Size size, const Execution& execution) {
  std::vector<Map> levels(scores.size());
  parallel_for(static_cast<Index>(scores.size()), execution, [&](Index i, int) {
    if (value_range(scores[i], execution).is_flat()) return;
    const Size level = size_at_scale(image, options.scales[i], options);
    levels[i] = resize(accumulate(scores[i], level, options), size, execution);
  });
  Map mean(size.height, size.width, 0.0F);
  for (const Map& level : levels) add(level, 1.0 / static_cast<double>(levels.size()), mean);
  return mean;
}

void add(const Map& term, double weight, Map& sum) {
  kernels::product<float>().add_scaled(term.data(), static_cast<float>(weight), term.size(),
                                       sum.data());
}

Moments moments(const Map& map) {
  // About the first value, so that float32 loses nothing on a flat map.
  Buffer<float> row(map.cols);
  const Buffer<float> ones(map.cols, 1.0F);
  const auto dot = kernels::product<float>().dot;
  double sum = 0;
  double squares = 0;
  for (Index y = 0; y < map.rows; ++y) {
    for (Index x = 0; x < map.cols; ++x) row[x] = map(y, x) - map(0, 0);
    sum += dot(row.data(), ones.data(), map.cols);
    squares += dot(row.data(), row.data(), map.cols);
  }
  const auto count = static_cast<double>(map.size());
  return {map(0, 0) + sum / count, std::sqrt(std::max(0.0, squares - sum * sum / count) / count)};
}

Map finish(Map scores, const SurroundOptions& options, const Execution& execution) {
  zero_border(options.border, scores);
  return blur(scores, options.blur, execution);
}

}  // namespace sparsal
