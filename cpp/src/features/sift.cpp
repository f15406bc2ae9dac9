// Dense SIFT. A bin is a sum of oriented gradients under a separable weight: a triangle around the
// bin's centre, times the descriptor's window. The sums are taken only where the grid needs them.
#include "kernels/sift.hpp"

#include <algorithm>
#include <cmath>

#include "features/checks.hpp"
#include "kernels/image.hpp"
#include "runtime/parallel.hpp"

namespace sparsal {
namespace {

using kernels::kSiftBins;
using kernels::kSiftOrientations;

// (4, 2·bin_size − 1): each bin's weights along one axis. The window's σ is two bins.
Matrix<float> bin_weights(const SiftOptions& options) {
  const double size = options.bin_size;
  Matrix<float> weights(kSiftBins, 2 * options.bin_size - 1);
  for (Index bin = 0; bin < kSiftBins; ++bin) {
    const auto offset = [&](Index t) { return (static_cast<double>(t) + 1 - size) / size; };
    const auto gaussian = [&](Index t) {
      return std::exp(-std::pow(static_cast<double>(bin) - 1.5 + offset(t), 2) / 8);
    };
    double mean = 0;
    for (Index t = 0; t < weights.cols; ++t) mean += gaussian(t) / weights.cols;
    for (Index t = 0; t < weights.cols; ++t) {
      const double window = options.window == SiftWindow::flat ? mean : gaussian(t);
      weights(bin, t) = static_cast<float>((1 - std::abs(offset(t))) * window);
    }
  }
  return weights;
}

// Central differences, one-sided at the edges, at `count` pixels from (left, y). Pixels outside the
// image repeat the nearest one's gradient.
void gradients(const Map& gray, Index left, Index y, Index count, float* dx, float* dy) {
  y = std::clamp<Index>(y, 0, gray.rows - 1);
  const Index last = gray.cols - 1;
  const float* row = gray.row(y);
  const float* above = gray.row(std::max<Index>(y - 1, 0));
  const float* below = gray.row(std::min(y + 1, gray.rows - 1));
  const float scale = above == row || below == row ? 1.0F : 0.5F;
  const Index begin = std::max<Index>(1 - left, 0);
  const Index end = std::min(last - left, count);
  std::fill(dx, dx + begin, row[1] - row[0]);
  std::fill(dy, dy + begin, scale * (below[0] - above[0]));
  for (Index i = begin; i < end; ++i) dx[i] = 0.5F * (row[left + i + 1] - row[left + i - 1]);
  for (Index i = begin; i < end; ++i) dy[i] = scale * (below[left + i] - above[left + i]);
  std::fill(dx + end, dx + count, row[last] - row[last - 1]);
  std::fill(dy + end, dy + count, scale * (below[last] - above[last]));
}

// Describes a block of cells whose gradients stay in cache.
class SiftTile {
 public:
  SiftTile(const SiftOptions& options, Index rows, Index cols)
      : step_(options.step),
        bin_size_(options.bin_size),
        weights_(bin_weights(options)),
        dx_(round_up(span(cols), 16), 0.0F),
        dy_(dx_),
        oriented_(span(rows), round_up(span(cols), 2) * kSiftOrientations),
        binned_(kSiftBins, oriented_.cols) {}

  void describe(const Map& gray, Index top, Index left, Index rows, Index cols, Volume& result) {
    const Index width = span(cols);
    Index ready = 0;  // Rows of `oriented_`.
    for (Index i = 0; i < rows; ++i) {
      for (ready = std::max(ready, i * step_); ready < span(i + 1); ++ready) {
        gradients(gray, left * step_ + 1 - bin_size_, top * step_ + 1 - bin_size_ + ready, width,
                  dx_.data(), dy_.data());
        kernels::sift().split_gradients(dx_.data(), dy_.data(), width, oriented_.row(ready));
      }
      for (Index bin = 0; bin < kSiftBins; ++bin) {
        kernels::image().mix_rows(oriented_.row(i * step_ + bin * bin_size_), oriented_.cols,
                                  weights_.row(bin), weights_.cols, width * kSiftOrientations,
                                  binned_.row(bin));
      }
      kernels::sift().describe(binned_.data(), binned_.cols, weights_.data(), bin_size_, step_,
                               cols, result.at(top + i, left));
    }
  }

 private:
  // The pixels that so many cells in a line depend on.
  Index span(Index cells) const { return (cells - 1) * step_ + (kSiftBins + 1) * bin_size_ - 1; }

  Index step_;
  Index bin_size_;
  Matrix<float> weights_;
  Buffer<float> dx_;
  Buffer<float> dy_;
  Matrix<float> oriented_;  // Rows of (pixels, 8).
  Matrix<float> binned_;
};

}  // namespace

Volume dense_sift(const Map& gray, const SiftOptions& options, const Execution& execution) {
  require_pixels(gray);
  require(options.step >= 1, "step must be at least 1, not ", options.step);
  require_between("bin_size", options.bin_size, 1, 128);
  const Index window = (kSiftBins - 1) * options.bin_size + 1;
  const Index rows = grid_cells(gray.rows, window, options.step);
  const Index cols = grid_cells(gray.cols, window, options.step);
  Volume result = feature_volume(rows, cols, kernels::kSiftLength);

  const Index side = divide_up(std::max(110, 6 * options.bin_size), options.step);
  const Index across = divide_up(cols, side);
  std::vector<std::optional<SiftTile>> tiles(thread_count(execution));
  parallel_for(divide_up(rows, side) * across, execution, [&](Index task, int worker) {
    if (!tiles[worker]) tiles[worker].emplace(options, std::min(side, rows), std::min(side, cols));
    const Index top = task / across * side;
    const Index left = task % across * side;
    tiles[worker]->describe(gray, top, left, std::min(side, rows - top),
                            std::min(side, cols - left), result);
  });
  return result;
}

}  // namespace sparsal
