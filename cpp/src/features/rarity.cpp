// Guo and Chen's global features: the self-information of a pixel's colour and Gabor energies.
#include <algorithm>
#include <cmath>

#include "features/checks.hpp"
#include "features/gabor.hpp"
#include "features/histogram.hpp"
#include "kernels/channels.hpp"
#include "kernels/image.hpp"
#include "kernels/product.hpp"
#include "runtime/parallel.hpp"

namespace sparsal {
namespace {

// Energies far under one grey level in 255 are rounding noise, and all share the first bin.
constexpr float kLeastBinWidth = 1e-5F;
constexpr Index kRowsATask = 64;

// Adds −ln P(bin) to each sample's sum, where P is the share of the samples in that bin.
void add_information(const Buffer<std::int32_t>& bins, Index bin_count, float* sums) {
  const auto samples = static_cast<Index>(bins.size());
  Histogram histogram(bin_count);
  histogram.add(bins.data(), samples);
  Buffer<float> information(bin_count);
  for (Index bin = 0; bin < bin_count; ++bin) {
    const double count = histogram[bin];
    information[bin] = count == 0 ? 0.0F : static_cast<float>(std::log(samples / count));
  }
  for (Index i = 0; i < samples; ++i) sums[i] += information[bins[i]];
}

// The mean over [x − window/2, x − window/2 + window) and likewise in y, inside the map.
Map window_means(Map map, Index window, const Execution& execution) {
  if (window == 1) return map;
  const Index before = window / 2;
  const auto covered = [&](Index at, Index extent) {
    return std::min(extent, at - before + window) - std::max<Index>(0, at - before);
  };
  Buffer<float> widths(map.cols);
  for (Index x = 0; x < map.cols; ++x) widths[x] = static_cast<float>(covered(x, map.cols));
  const Buffer<float> ones(window, 1.0F);
  const auto mix_rows = kernels::image().mix_rows;
  Map result(map.rows, map.cols);
  parallel_ranges(map.rows, kRowsATask, execution, [&](Index begin, Index end, int) {
    Buffer<float> padded(map.cols + window, 0.0F);
    for (Index y = begin; y < end; ++y) {
      const Index height = covered(y, map.rows);
      float* const row = result.row(y);
      mix_rows(map.row(std::max<Index>(0, y - before)), map.cols, ones.data(), height, map.cols,
               padded.data() + before);
      mix_rows(padded.data(), 1, ones.data(), window, map.cols, row);
      for (Index x = 0; x < map.cols; ++x) row[x] /= widths[x] * static_cast<float>(height);
    }
  });
  return result;
}

// The information of one scale's energies, summed over its orientations.
Map scale_information(const GaborRequest& energies, int levels) {
  Map sums(energies.rows, energies.cols, 0.0F);
  Buffer<std::int32_t> bins(sums.size());
  for (int k = 0; k < energies.scale.orientations; ++k) {
    const float* energy = energies.out + k * sums.size();
    float range[] = {0, kLeastBinWidth * levels};
    kernels::image().widen_range(energy, sums.size(), range);
    std::fill(bins.begin(), bins.end(), 0);
    kernels::channels().append_digit(energy, sums.size(), 0, levels / range[1], levels,
                                     bins.data());
    add_information(bins, levels, sums.data());
  }
  return sums;
}

// Adds the linear interpolation of samples that are `step` pixels apart, from pixel (0, 0) on.
void add_interpolated(const Map& samples, Index step, Map& sums) {
  const auto share = [step](Index at) { return static_cast<float>(at) / static_cast<float>(step); };
  Map wide(samples.rows, samples.cols * step);
  for (Index i = 0; i < samples.rows; ++i) {
    const float* in = samples.row(i);
    float* out = wide.row(i);
    for (Index t = 0; t < step; ++t) {
      const float weight = share(t);
      for (Index j = 0; j + 1 < samples.cols; ++j) {
        out[j * step + t] = in[j] + weight * (in[j + 1] - in[j]);
      }
    }
    out[(samples.cols - 1) * step] = in[samples.cols - 1];
  }
  const auto add_scaled = kernels::product<float>().add_scaled;
  for (Index y = 0; y < sums.rows; ++y) {
    const float weight = share(y % step);
    add_scaled(wide.row(y / step), 1 - weight, sums.cols, sums.row(y));
    if (weight > 0) add_scaled(wide.row(y / step + 1), weight, sums.cols, sums.row(y));
  }
}

}  // namespace

Map color_rarity(const Planes& rgb, const ColorRarityOptions& options, const Execution& execution) {
  require_pixels(rgb);
  require_between("levels", options.levels, 2, 64);
  require_between("window", options.window, 1, 1024);
  const int levels = options.levels;
  Map information(rgb[0].rows, rgb[0].cols, 0.0F);
  Buffer<std::int32_t> bins(information.size(), 0);
  // The edges lie between 8-bit values, where rounding cannot split a flat colour over two bins.
  for (const Map& plane : rgb) {
    kernels::channels().append_digit(plane.data(), plane.size(), -0.01F / 255,
                                     levels * 255.0F / 256, levels, bins.data());
  }
  add_information(bins, levels * levels * levels, information.data());
  return window_means(std::move(information), options.window, execution);
}

Map gabor_rarity(const Map& gray, const GaborRarityOptions& options, const Execution& execution) {
  require_pixels(gray);
  require_between("levels", options.levels, 2, 1024);
  require_between("window", options.window, 1, 1024);
  std::vector<Volume> energies;
  std::vector<GaborRequest> requests;
  for (const GaborScale& scale : gabor_scales(options.bank)) {
    const Index step = options.subsample ? sampling_step(scale.wavelength) : 1;
    const Index rows = divide_up(gray.rows - 1, step) + 1;
    const Index cols = divide_up(gray.cols - 1, step) + 1;
    energies.push_back(feature_volume(scale.orientations, rows, cols));
    requests.push_back({scale, step, rows, cols, energies.back().at(0)});
  }
  gabor_energies(gray, requests, execution);

  std::vector<Map> scales(requests.size());
  parallel_for(static_cast<Index>(requests.size()), execution,
               [&](Index s, int) { scales[s] = scale_information(requests[s], options.levels); });
  energies.clear();
  Map information(gray.rows, gray.cols, 0.0F);
  for (std::size_t s = 0; s < scales.size(); ++s) {
    add_interpolated(scales[s], requests[s].step, information);
  }
  return window_means(std::move(information), options.window, execution);
}

}  // namespace sparsal
