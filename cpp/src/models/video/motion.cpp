#include "models/video/motion.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "kernels/image.hpp"

namespace sparsal {
namespace {

// A few dozen rows tell the shift as well as all of them.
double mismatch(const Map& now, const Map& earlier, Index dx, Index dy) {
  if (2 * std::abs(dx) > now.cols || 2 * std::abs(dy) > now.rows) {
    return std::numeric_limits<double>::infinity();
  }
  const Index left = std::max<Index>(0, -dx);
  const Index width = now.cols - std::abs(dx);
  const Index step = std::max<Index>(1, now.rows / 24);
  const auto distance = kernels::image().distance;
  double sum = 0;
  Index count = 0;
  for (Index y = step / 2; y < now.rows; y += step) {
    if (y + dy < 0 || y + dy >= now.rows) continue;
    sum += distance(now.row(y) + left, earlier.row(y + dy) + left + dx, width);
    count += width;
  }
  return sum / static_cast<double>(count);
}

}  // namespace

Map brightness(const Planes& rgb) {
  Map gray(rgb[0].rows, rgb[0].cols, 0.0F);
  for (const Map& plane : rgb) {
    kernels::image().add_row(plane.data(), 1.0F / 3, plane.size(), gray.data());
  }
  return gray;
}

Shift find_shift(const Map& now, const Map& earlier, Shift guess, Index reach) {
  Shift best{guess.dx, guess.dy, mismatch(now, earlier, guess.dx, guess.dy)};
  for (Index dy = guess.dy - reach; dy <= guess.dy + reach; ++dy) {
    for (Index dx = guess.dx - reach; dx <= guess.dx + reach; ++dx) {
      const double value = mismatch(now, earlier, dx, dy);
      if (value < best.mismatch) best = {dx, dy, value};
    }
  }
  return best;
}

}  // namespace sparsal
