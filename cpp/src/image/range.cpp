#include "image/range.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "kernels/image.hpp"
#include "runtime/parallel.hpp"

namespace sparsal {
namespace {

constexpr Index kGrain = 1 << 15;

}  // namespace

bool Range::is_flat() const {
  return high - low <= 1e-5F * std::max(std::abs(low), std::abs(high));
}

Range value_range(const Map& map, const Execution& execution) {
  constexpr float kHuge = std::numeric_limits<float>::max();
  std::vector<std::array<float, 2>> parts(divide_up(map.size(), kGrain), {kHuge, -kHuge});
  parallel_ranges(map.size(), kGrain, execution, [&](Index begin, Index end, int) {
    kernels::image().widen_range(map.data() + begin, end - begin, parts[begin / kGrain].data());
  });
  Range range{kHuge, -kHuge};
  for (const auto& [low, high] : parts) {
    range = {std::min(range.low, low), std::max(range.high, high)};
  }
  return range;
}

void scale_to_unit_range(Map& map, const Execution& execution) {
  const Range range = value_range(map, execution);
  if (range.is_flat()) {
    std::fill(map.values.begin(), map.values.end(), 0.0F);
    return;
  }
  parallel_ranges(map.size(), kGrain, execution, [&](Index begin, Index end, int) {
    kernels::image().rescale(map.data() + begin, end - begin, range.low, range.high - range.low);
  });
}

}  // namespace sparsal
