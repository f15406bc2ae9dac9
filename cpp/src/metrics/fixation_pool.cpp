#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "metrics/ranking.hpp"
#include "metrics/reading.hpp"
#include "runtime/require.hpp"
#include "sparsal/metrics.hpp"

namespace sparsal::metrics {

FixationPool::FixationPool(const std::vector<Points>& fixations, const std::vector<Size>& sizes) {
  require(fixations.size() == sizes.size(), "there are fixations for ", fixations.size(),
          " images, but sizes for ", sizes.size());
  std::map<std::pair<Index, Index>, std::int32_t> known;
  for (std::int32_t image = 0; image < static_cast<Index>(sizes.size()); ++image) {
    const Size size = sizes[image];
    const Points points = fixations[image];
    require_valid(size);
    require_inside("fixations", points, size);
    const auto [entry, is_new] =
        known.try_emplace({size.width, size.height}, static_cast<std::int32_t>(sizes_.size()));
    if (is_new) sizes_.push_back(size);
    size_index_.push_back(entry->second);
    for (Index i = 0; i < points.rows; ++i) {
      fixations_.push_back({points(i, 0), points(i, 1), image, entry->second});
    }
  }
  const auto depth = [&](const Fixation& fixation) {
    return fixation.y / static_cast<double>(sizes_[fixation.size].height);
  };
  std::stable_sort(fixations_.begin(), fixations_.end(),
                   [&](const Fixation& a, const Fixation& b) { return depth(a) < depth(b); });
}

Size FixationPool::size_of(Index image) const {
  require_between("image", image, 0, static_cast<Index>(size_index_.size()) - 1);
  return sizes_[size_index_[image]];
}

template <class Visit>
void FixationPool::for_each_negative(Index image, Visit&& visit) const {
  const Size target = size_of(image);
  // x·(Wᵢ/Wⱼ) in this order, which rounds as pysaliency does.
  std::vector<std::array<double, 2>> scales;
  scales.reserve(sizes_.size());
  for (const Size& size : sizes_) {
    scales.push_back({static_cast<double>(target.width) / static_cast<double>(size.width),
                      static_cast<double>(target.height) / static_cast<double>(size.height)});
  }
  for (const Fixation& fixation : fixations_) {
    if (fixation.image == image) continue;
    const auto& scale = scales[fixation.size];
    visit(std::min(static_cast<Index>(fixation.x * scale[0]), target.width - 1),
          std::min(static_cast<Index>(fixation.y * scale[1]), target.height - 1));
  }
}

Matrix<double> FixationPool::negatives(Index image) const {
  Matrix<double> points(static_cast<Index>(fixations_.size()), 2);
  points.rows = 0;
  for_each_negative(image, [&](Index x, Index y) {
    points(points.rows, 0) = static_cast<double>(x);
    points(points.rows++, 1) = static_cast<double>(y);
  });
  points.values.resize(points.size());
  return points;
}

double FixationPool::sauc(const AnyMap& map, Points fixations, Index image) const {
  const Size size = size_of(image);
  const Size given = metrics::size_of(map);
  require(size.width == given.width && size.height == given.height, "the map is ", given.width, "x",
          given.height, ", but its image is ", size.width, "x", size.height);
  const Credit credit = Credit::of_pairs(values_at(map, pixels_of("fixations", fixations, size)));
  // A block is read before it is ranked, so that many cache misses are under way at once.
  constexpr Index kBlock = 1024;
  std::array<double, kBlock> values{};
  Index count = 0;
  double total = 0;
  std::visit(
      [&](const auto view) {
        for_each_negative(image, [&](Index x, Index y) {
          values[count++ % kBlock] = view(y, x);
          if (count % kBlock == 0) total += credit.sum(values.data(), kBlock);
        });
      },
      map);
  require(count > 0, "shuffled AUC needs fixations on at least two images");
  return (total + credit.sum(values.data(), count % kBlock)) / static_cast<double>(count);
}

}  // namespace sparsal::metrics
