// Boolean-map saliency with one flood for all thresholds. Let a pixel's level be the number of
// thresholds under it, and its escape the highest level at which a path joins it to the edge. Its
// region is enclosed at exactly the thresholds between the two, which are bits of one word.
#include <algorithm>
#include <cmath>

#include "features/checks.hpp"
#include "image/range.hpp"
#include "kernels/boolean_maps.hpp"
#include "kernels/channels.hpp"
#include "runtime/parallel.hpp"

namespace sparsal {
namespace {

// Three channels and their negatives, in the bytes of a word. Levels are under 128.
using Levels = std::uint64_t;
constexpr unsigned kPolarities = 6;

// 0xff in each byte where a ≥ b.
Levels at_least(Levels a, Levels b) {
  constexpr Levels kHigh = 0x8080808080808080U;
  const Levels flags = ((a | kHigh) - b) & kHigh;
  return flags | (flags - (flags >> 7U));
}
Levels higher(Levels a, Levels b) { return b ^ ((a ^ b) & at_least(a, b)); }
Levels lower(Levels a, Levels b) { return a ^ ((a ^ b) & at_least(a, b)); }

Matrix<Levels> quantize(const Planes& channels, int thresholds, const Execution& execution) {
  Matrix<Levels> levels(channels[0].rows, channels[0].cols, 0);
  Buffer<std::int32_t> digits(levels.size());
  for (unsigned c = 0; c < 3; ++c) {
    const Range range = value_range(channels[c], execution);
    if (range.is_flat()) continue;
    std::fill(digits.begin(), digits.end(), 0);
    kernels::channels().append_digit(channels[c].data(), levels.size(), range.low,
                                     (thresholds + 1) / (range.high - range.low), thresholds + 1,
                                     digits.data());
    for (Index i = 0; i < levels.size(); ++i) {
      const Levels pair = digits[i] + Levels{256} * (thresholds - digits[i]);
      levels.values[i] |= pair << (16 * c);
    }
  }
  return levels;
}

// Floods down and up the image in turn, skipping the rows that have settled. A few sweeps do
// nearly all the work. Returns whether they did all of it.
bool sweep(const Matrix<Levels>& levels, Matrix<Levels>& escape) {
  constexpr int kSweeps = 6;
  std::vector<int> last_change(levels.rows, 0);  // The first two sweeps visit every row.
  for (int pass = 0; pass < kSweeps; ++pass) {
    const bool down = pass % 2 == 0;
    bool changed = false;
    for (Index i = 1; i + 1 < levels.rows; ++i) {
      const Index y = down ? i : levels.rows - 1 - i;
      const Index beside = down ? y - 1 : y + 1;
      if (std::max(last_change[y], last_change[beside]) < pass - 1) continue;
      if (kernels::boolean_maps().flood_row(levels.row(y), escape.row(beside), levels.cols, down,
                                            escape.row(y))) {
        last_change[y] = pass;
        changed = true;
      }
    }
    if (!changed && pass > 0) return true;
  }
  return false;
}

// Finishes the flood along winding paths, in linear time however they wind.
void follow_paths(const Matrix<Levels>& levels, Matrix<Levels>& escape) {
  const Index width = levels.cols;
  Levels* const at = escape.data();
  // Pixels on the edge never change, so those in the queue have all four neighbours.
  std::vector<Index> queue;
  std::vector<Index> next;
  const auto offer = [&](Index i, Levels from) {
    const Levels level = higher(at[i], lower(levels.values[i], from));
    if (level == at[i]) return;
    at[i] = level;
    next.push_back(i);
  };
  for (Index i = width; i < levels.size() - width; ++i) offer(i, higher(at[i - 1], at[i - width]));
  while (!next.empty()) {
    queue.swap(next);
    next.clear();
    for (const Index i : queue) {
      for (const Index neighbor : {i - 1, i + 1, i - width, i + width}) offer(neighbor, at[i]);
    }
  }
}

// Greyscale reconstruction from the edge, over 4 neighbours (Vincent).
Matrix<Levels> escapes(const Matrix<Levels>& levels) {
  Matrix<Levels> escape = levels;
  if (levels.rows < 3 || levels.cols < 3) return escape;
  for (Index y = 1; y + 1 < levels.rows; ++y) std::fill_n(escape.row(y) + 1, levels.cols - 2, 0);
  if (!sweep(levels, escape)) follow_paths(levels, escape);
  return escape;
}

// Bit t is set near the pixels of one polarity that are enclosed at threshold t.
void dilated_masks(const Matrix<Levels>& levels, const Matrix<Levels>& escape, unsigned polarity,
                   Index radius, Matrix<std::uint32_t>& wide, Matrix<std::uint32_t>& masks) {
  const auto merge_masks = kernels::boolean_maps().merge_masks;
  Buffer<std::uint32_t> padded(levels.cols + 2 * radius, 0);
  for (Index y = 0; y < levels.rows; ++y) {
    kernels::boolean_maps().bits_between(escape.row(y), levels.row(y), polarity, levels.cols,
                                         padded.data() + radius);
    merge_masks(padded.data(), 1, 2 * radius + 1, levels.cols, wide.row(radius + y));
  }
  merge_masks(wide.data(), wide.cols, 2 * radius + 1, masks.size(), masks.data());
}

}  // namespace

Map surroundedness(const Planes& channels, const SurroundednessOptions& options,
                   const Execution& execution) {
  require_pixels(channels);
  require_between("thresholds", options.thresholds, 1, 31);
  require_between("dilation", options.dilation, 0, 256);
  const Matrix<Levels> levels = quantize(channels, options.thresholds, execution);
  const Matrix<Levels> escape = escapes(levels);

  Map result(levels.rows, levels.cols, 0.0F);
  Matrix<std::uint32_t> wide(levels.rows + 2 * options.dilation, levels.cols, 0);
  Matrix<std::uint32_t> masks(levels.rows, levels.cols);
  for (unsigned polarity = 0; polarity < kPolarities; ++polarity) {
    if (execution.checkpoint) execution.checkpoint();
    dilated_masks(levels, escape, polarity, options.dilation, wide, masks);
    std::array<Index, 32> areas{};
    kernels::boolean_maps().count_bits(masks.data(), masks.size(), options.thresholds,
                                       areas.data());
    std::array<float, 32> weights{};
    for (int t = 0; t < options.thresholds; ++t) {
      const double share = static_cast<double>(std::max<Index>(areas[t], 1)) / masks.size();
      weights[t] = static_cast<float>(1 / (std::sqrt(share) * kPolarities * options.thresholds));
    }
    kernels::boolean_maps().weigh_bits(masks.data(), masks.size(), options.thresholds,
                                       weights.data(), result.data());
  }
  return result;
}

}  // namespace sparsal
