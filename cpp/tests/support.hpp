// Inputs for the tests. Their sizes are odd, so that the ends of vector loops are reached.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <random>
#include <sparsal/sparsal.hpp>
#include <stdexcept>
#include <vector>

namespace sparsal::tests {

/// Uniform in [low, 1).
template <class T>
Matrix<T> noise(Index rows, Index cols, unsigned seed, T low = 0) {
  std::mt19937 random(seed);
  Matrix<T> matrix(rows, cols);
  for (T& value : matrix.values) value = low + (1 - low) * static_cast<T>(random() >> 8U) / 0x1p24F;
  return matrix;
}

/// A red disc on a faintly textured grey ground.
struct Scene {
  static constexpr Index kWidth = 131;
  static constexpr Index kHeight = 97;
  static constexpr Index kRadius = 7;
  Index x;
  Index y;
  std::vector<std::uint8_t> rgb;

  explicit Scene(Index x = 90, Index y = 35) : x(x), y(y) {
    const Map texture = noise<float>(kHeight, kWidth, 1);
    for (Index row = 0; row < kHeight; ++row) {
      for (Index col = 0; col < kWidth; ++col) {
        const auto gray = static_cast<std::uint8_t>(120 + 6 * texture(row, col));
        const bool disc = std::hypot(col - x, row - y) <= kRadius;
        const std::uint8_t red = disc ? 230 : gray;
        const std::uint8_t rest = disc ? 30 : gray;
        rgb.insert(rgb.end(), {red, rest, rest});
      }
    }
  }

  ImageView view() const { return {rgb.data(), kWidth, kHeight, 3}; }

  bool is_peak_of(const Map& map) const {
    const Index peak = std::max_element(map.values.begin(), map.values.end()) - map.values.begin();
    return map.rows == kHeight && map.cols == kWidth &&
           std::hypot(peak % kWidth - x, peak / kWidth - y) <= 2 * kRadius;
  }
};

template <class Array>
double sum(const Array& array) {
  return std::accumulate(array.values.begin(), array.values.end(), 0.0);
}

/// NaN if the sizes differ or a value is NaN.
template <class Array>
double largest_difference(const Array& a, const Array& b) {
  if (a.values.size() != b.values.size() || std::isnan(sum(a) + sum(b))) return NAN;
  double largest = 0;
  for (std::size_t i = 0; i < a.values.size(); ++i) {
    largest = std::max<double>(largest, std::abs(a.values[i] - b.values[i]));
  }
  return largest;
}

}  // namespace sparsal::tests
