#include <cmath>

#include "coding/product.hpp"
#include "features/checks.hpp"
#include "features/fft_plan.hpp"

namespace sparsal {
namespace {

// The orthonormal DCT-II: row k is the cosine of k half periods.
Map dct_matrix(Index size) {
  Buffer<float> cosines(4 * size);
  for (Index i = 0; i < 4 * size; ++i) {
    cosines[i] = static_cast<float>(std::sqrt(2.0 / size) * std::cos(kTurn / 4 * i / size));
  }
  Map matrix(size, size, static_cast<float>(std::sqrt(1.0 / size)));
  for (Index k = 1; k < size; ++k) {
    for (Index i = 0, phase = k; i < size; ++i, phase += 2 * k) {
      if (phase >= 4 * size) phase -= 4 * size;
      matrix(k, i) = cosines[phase];
    }
  }
  return matrix;
}

// X ↦ Aᵀ·X·B. Results have padded rows.
class SeparableTransform {
 public:
  SeparableTransform(MapView down, MapView across) : down_(down), across_(across) {}

  Map operator()(MapView x) const {
    Map half(x.cols, down_.padded_cols());  // Xᵀ·A
    down_.multiply(transposed(x), half.data(), half.cols);
    Map result(x.rows, across_.padded_cols());
    across_.multiply({half.data(), x.rows, x.cols, 1, half.cols}, result.data(), result.cols);
    return result;
  }

 private:
  PackedMatrix<float> down_;
  PackedMatrix<float> across_;
};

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
  const Index rows = channels[0].rows;
  const Index cols = channels[0].cols;
  require_between("the height of image", rows, 1, 2048);
  require_between("the width of image", cols, 1, 2048);
  const Map down = dct_matrix(rows);
  const Map across = dct_matrix(cols);
  const SeparableTransform forward(transposed<float>(down), transposed<float>(across));
  const SeparableTransform inverse(down, across);
  Planes figures;
  parallel_for(3, execution, [&](Index c, int) {
    Map spectrum = forward(channels[c]);
    take_signs(spectrum);
    figures[c] = inverse({spectrum.data(), rows, cols, spectrum.cols});
  });
  Map result(rows, cols, 0.0F);
  for (const Map& figure : figures) {
    for (Index y = 0; y < rows; ++y) {
      for (Index x = 0; x < cols; ++x) result(y, x) += figure(y, x) * figure(y, x) / 3;
    }
  }
  return result;
}

}  // namespace sparsal
