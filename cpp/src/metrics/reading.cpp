#include "metrics/reading.hpp"

#include <algorithm>
#include <cmath>

#include "kernels/metrics.hpp"
#include "runtime/require.hpp"

namespace sparsal::metrics {

void require_valid(Size size) {
  require(size.width > 0 && size.height > 0 && size.width <= kMaxPixels / size.height,
          "a map must have between 1 and ", kMaxPixels, " pixels, not ", size.width, "x",
          size.height);
}

Size size_of(const AnyMap& map) {
  const Size size = std::visit([](const auto& view) { return Size{view.cols, view.rows}; }, map);
  require_valid(size);
  return size;
}

void require_inside(const char* name, Points points, Size size) {
  require(points.rows == 0 || points.cols == 2, name, " must have 2 columns, not ", points.cols);
  for (Index i = 0; i < points.rows; ++i) {
    const double x = points(i, 0);
    const double y = points(i, 1);
    require(x >= 0 && x < static_cast<double>(size.width) && y >= 0 &&
                y < static_cast<double>(size.height),
            name, " has the point (", x, ", ", y, "), outside the ", size.width, "x", size.height,
            " map");
  }
}

std::vector<Index> pixels_of(const char* name, Points points, Size size) {
  require(points.rows > 0, name, " is empty");
  require_inside(name, points, size);
  std::vector<Index> pixels(points.rows);
  for (Index i = 0; i < points.rows; ++i) {
    pixels[i] = static_cast<Index>(points(i, 1)) * size.width + static_cast<Index>(points(i, 0));
  }
  return pixels;
}

std::vector<double> values_at(const AnyMap& map, const std::vector<Index>& pixels) {
  std::vector<double> values(pixels.size());
  std::visit(
      [&](const auto& view) {
        std::transform(pixels.begin(), pixels.end(), values.begin(),
                       [&](Index pixel) { return view(pixel / view.cols, pixel % view.cols); });
      },
      map);
  for (const double value : values) {
    if (!std::isfinite(value)) refuse_non_finite();
  }
  return values;
}

void refuse_non_finite() { throw std::invalid_argument("the map holds NaN or infinity"); }

const double* RowReader::operator()(Index y) {
  return std::visit(
      [&](const auto& view) -> const double* {
        if (view.col_stride != 1) {
          for (Index x = 0; x < view.cols; ++x) row_[x] = view(y, x);
        } else if constexpr (std::is_same_v<decltype(view.data), const double*>) {
          return &view(y, 0);
        } else {
          kernels::metrics().widen(&view(y, 0), view.cols, row_.data());
        }
        return row_.data();
      },
      map_);
}

Summary summarize(const AnyMap& map) {
  const Size size = size_of(map);
  RowReader row(map);
  const double first = *row(0);
  kernels::Moments moments{first, 0, 0, first, first};
  for (Index y = 0; y < size.height; ++y) {
    kernels::metrics().add_moments(row(y), size.width, &moments);
  }
  if (!std::isfinite(moments.squares)) refuse_non_finite();
  const auto pixels = static_cast<double>(size.width * size.height);
  const double offset = moments.sum / pixels;
  const double variance = std::max(0.0, moments.squares / pixels - offset * offset);
  return {pixels, first + offset, std::sqrt(variance), moments.low, moments.high};
}

}  // namespace sparsal::metrics
