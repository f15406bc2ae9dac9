#include <cmath>

#include "features/checks.hpp"
#include "features/fft_plan.hpp"
#include "kernels/image.hpp"
#include "runtime/parallel.hpp"

namespace sparsal {
namespace {

Map transposed(const Map& map) { return Map(MapView(map.data(), map.cols, map.rows, 1, map.cols)); }

// The orthonormal DCT-II: row k is the cosine of k half periods.
Map dct_matrix(Index size) {
  Buffer<float> cosines(4 * size);
  for (Index i = 0; i < 4 * size; ++i) {
    cosines[i] = static_cast<float>(std::sqrt(2.0 / size) * std::cos(kTurn * i / (4 * size)));
  }
  Map matrix(size, size, static_cast<float>(std::sqrt(1.0 / size)));
  for (Index k = 1; k < size; ++k) {
    for (Index i = 0; i < size; ++i) matrix(k, i) = cosines[k * (2 * i + 1) % (4 * size)];
  }
  return matrix;
}

Map times(const Map& left, const Map& right) {
  Map result(left.rows, right.cols);
  for (Index r = 0; r < left.rows; ++r) {
    kernels::image().mix_rows(right.data(), right.cols, left.row(r), left.cols, right.cols,
                              result.row(r));
  }
  return result;
}

// Coefficients that are only rounding error have no sign.
void take_signs(Map& spectrum) {
  double energy = 0;
  for (const float value : spectrum.values) energy += double{value} * value;
  const auto noise = static_cast<float>(1e-6 * std::sqrt(energy));
  for (float& value : spectrum.values) {
    value = static_cast<float>(static_cast<int>(value > noise) - static_cast<int>(value < -noise));
  }
}

}  // namespace

Map image_signature(const Planes& channels, const Execution& execution) {
  require_pixels(channels);
  require_between("the height of image", channels[0].rows, 1, 2048);
  require_between("the width of image", channels[0].cols, 1, 2048);
  const Map down = dct_matrix(channels[0].rows);
  const Map across = dct_matrix(channels[0].cols);
  const Map down_inverse = transposed(down);
  const Map across_inverse = transposed(across);
  Planes figures;
  parallel_for(3, execution, [&](Index c, int) {
    Map spectrum = times(times(down, channels[c]), across_inverse);
    take_signs(spectrum);
    figures[c] = times(times(down_inverse, spectrum), across);
  });
  Map result(channels[0].rows, channels[0].cols, 0.0F);
  for (const Map& figure : figures) {
    for (Index i = 0; i < result.size(); ++i) {
      result.values[i] += figure.values[i] * figure.values[i] / 3;
    }
  }
  return result;
}

}  // namespace sparsal
