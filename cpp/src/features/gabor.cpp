// The Gabor bank, by overlap-save on tiles that stay in cache.
#include "features/gabor.hpp"

#include <algorithm>

#include "features/checks.hpp"
#include "features/fft_plan.hpp"
#include "image/pixels.hpp"
#include "runtime/parallel.hpp"

namespace sparsal {
namespace {

constexpr Index kTileSide = 448;  // With its margins, unless the filters are too large for that.

// How one axis is cut into tiles. A tile starts with its own pixels; the margin after them follows,
// and the margin before them comes last, since the transform wraps around.
struct Tiling {
  Index margin;
  Index step;
  Index count;
  Index samples;  // That one tile gives.
  FftTables sparse;
  FftTables dense;

  Tiling(Index all_samples, Index radius, Index step)
      : margin(radius),
        step(step),
        count(divide_up(all_samples, std::max(kTileSide - 2 * radius, 4 * radius) / step)),
        samples(divide_up(all_samples, count)),
        sparse(fast_fft_size(samples + divide_up(2 * radius, step))),
        dense(sparse.size() * step) {}

  Index pixel(Index tile, Index i, Index extent) const {
    const Index offset = i < dense.size() - margin ? i : i - dense.size();
    return reflect(tile * samples * step + offset, extent);
  }
};

struct Scratch {
  Buffer<float> tile;  // Holds a filter's rows once it is transformed.
  Buffer<float> spectrum;
  Buffer<float> column;
};

class ScaleFilter {
 public:
  explicit ScaleFilter(const GaborRequest& request)
      : request_(request),
        across_(request.cols, request.scale.radius, request.step),
        down_(request.rows, request.scale.radius, request.step) {
    for (int k = 0; k < request.scale.orientations; ++k) {
      gains_.push_back(request.scale.gain(k, {across_.dense.size(), down_.dense.size()}));
      band_ = {std::min(band_.begin, gains_[k].down.begin),
               std::max(band_.end, gains_[k].down.end)};
    }
  }

  Index tiles() const { return across_.count * down_.count; }

  void filter(const Map& gray, Index tile, Scratch& scratch) const {
    const auto& kernel = kernels::gabor();
    const Index stride = round_up(across_.dense.size(), 2 * kernel.lanes);
    const Index spectrum_size = 2 * stride * round_up(band_.end - band_.begin, kernel.lanes);
    grow(scratch.tile, std::max(stride * down_.dense.size(), spectrum_size));
    grow(scratch.spectrum, spectrum_size);
    grow(scratch.column, 2 * kernel.lanes * down_.dense.size());

    const Index i = tile / across_.count;
    const Index j = tile % across_.count;
    read_tile(gray, i, j, stride, scratch.tile.data());
    const kernels::Spectrum spectrum{across_.dense.plan(), down_.dense.plan(), band_,
                                     scratch.spectrum.data()};
    kernel.transform(scratch.tile.data(), stride, spectrum, scratch.column.data());

    const Index top = i * down_.samples;
    const Index left = j * across_.samples;
    for (Index k = 0; k < request_.scale.orientations; ++k) {
      const kernels::EnergyTile out{
          across_.sparse.plan(),
          down_.sparse.plan(),
          std::min(down_.samples, request_.rows - top),
          std::min(across_.samples, request_.cols - left),
          request_.cols,
          request_.out + (k * request_.rows + top) * request_.cols + left};
      kernel.energy(spectrum, gains_[k], out, scratch.tile.data(), scratch.column.data());
    }
  }

 private:
  static void grow(Buffer<float>& buffer, Index size) {
    if (static_cast<Index>(buffer.size()) < size) buffer = Buffer<float>(size);
  }

  // The filters ignore a constant. Subtracting one makes a flat tile's energy exactly 0.
  void read_tile(const Map& gray, Index i, Index j, Index stride, float* tile) const {
    const Index width = across_.dense.size();
    const Index left = j * across_.samples * across_.step;
    const Index inside = std::clamp<Index>(gray.cols - left, 0, width - across_.margin);
    Buffer<Index> columns(width);
    for (Index x = 0; x < width; ++x) columns[x] = across_.pixel(j, x, gray.cols);
    const float level = gray(down_.pixel(i, 0, gray.rows), columns[0]);
    for (Index y = 0; y < down_.dense.size(); ++y, tile += stride) {
      const float* row = gray.row(down_.pixel(i, y, gray.rows));
      for (Index x = 0; x < inside; ++x) tile[x] = row[left + x] - level;
      for (Index x = inside; x < width; ++x) tile[x] = row[columns[x]] - level;
      std::fill(tile + width, tile + stride, 0.0F);
    }
  }

  GaborRequest request_;
  Tiling across_;
  Tiling down_;
  std::vector<kernels::GaborGain> gains_;
  kernels::Band band_{0, 0};
};

}  // namespace

void gabor_energies(const Map& gray, const std::vector<GaborRequest>& requests,
                    const Execution& execution) {
  const std::vector<ScaleFilter> filters(requests.begin(), requests.end());
  std::vector<std::pair<const ScaleFilter*, Index>> tasks;
  for (const ScaleFilter& filter : filters) {
    for (Index tile = 0; tile < filter.tiles(); ++tile) tasks.emplace_back(&filter, tile);
  }
  std::vector<Scratch> scratch(thread_count(execution));
  parallel_for(static_cast<Index>(tasks.size()), execution, [&](Index task, int worker) {
    tasks[task].first->filter(gray, tasks[task].second, scratch[worker]);
  });
}

Volume gabor_bank(const Map& gray, const GaborOptions& options, const Execution& execution) {
  require_pixels(gray);
  const std::vector<GaborScale> scales = gabor_scales(options);
  Index filters = 0;
  for (const GaborScale& scale : scales) filters += scale.orientations;
  Volume result = feature_volume(filters, gray.rows, gray.cols);
  std::vector<GaborRequest> requests;
  Index first = 0;
  for (const GaborScale& scale : scales) {
    requests.push_back({scale, 1, gray.rows, gray.cols, result.at(first)});
    first += scale.orientations;
  }
  gabor_energies(gray, requests, execution);
  return result;
}

}  // namespace sparsal
