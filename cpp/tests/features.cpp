#include "support.hpp"

namespace sparsal::tests {

TEST_CASE("SIFT descriptors have unit norm") {
  for (const SiftWindow window : {SiftWindow::gaussian, SiftWindow::flat}) {
    const Volume sift = dense_sift(noise<float>(31, 47, 1), {5, 3, window});
    REQUIRE(sift.shape == std::array<Index, 3>{5, 8, 128});
    for (const float* first = sift.at(0); first != sift.at(5); first += 128) {
      CHECK(std::inner_product(first, first + 128, first, 0.0) == doctest::Approx(1).epsilon(1e-3));
    }
  }
  CHECK(dense_sift(noise<float>(9, 47, 1)).values.empty());
}

TEST_CASE("the Gabor bank is a correlation with its kernels") {
  const Map gray = noise<float>(37, 53, 1);
  const Volume energies = gabor_bank(gray);
  const std::vector<Volume> filters = gabor_kernels();
  const auto reflect = [](Index i, Index size) {
    while (i < 0 || i >= size) i = (i < 0 ? 0 : 2 * size) - 1 - i;
    return i;
  };
  REQUIRE(energies.shape == std::array<Index, 3>{20, 37, 53});
  for (Index f = 0; f < 20; ++f) {
    const Index side = filters[f].shape[1];
    const Index y = 36 - f;
    const Index x = 52 - 2 * f;
    double parts[2] = {};
    for (Index i = 0; i < side; ++i) {
      for (Index j = 0; j < side; ++j) {
        const double pixel = gray(reflect(y + i - side / 2, 37), reflect(x + j - side / 2, 53));
        for (const Index part : {0, 1}) parts[part] += pixel * filters[f].at(part, i)[j];
      }
    }
    CHECK(std::abs(energies.at(f, y)[x] - std::hypot(parts[0], parts[1])) < 1e-4);
  }
}

TEST_CASE("rarity and surroundedness peak on a red disc") {
  const Scene scene;
  const Planes rgb = to_planes(scene.view());
  CHECK(scene.is_peak_of(color_rarity(rgb)));
  CHECK(scene.is_peak_of(gabor_rarity(to_gray(rgb))));
  CHECK(scene.is_peak_of(surroundedness(to_lab(rgb))));
  CHECK(sum(image_signature(rgb)) == doctest::Approx(131 * 97).epsilon(0.05));
}

TEST_CASE("a full PCA keeps distances") {
  const Matrix<float> samples = noise<float>(41, 7, 1);
  const Matrix<float> turned = project(fit_pca(samples, 7), samples);
  const auto distance = [](const Matrix<float>& points) {
    double squares = 0;
    for (Index d = 0; d < 7; ++d) squares += std::pow(points(0, d) - points(40, d), 2);
    return squares;
  };
  CHECK(distance(turned) == doctest::Approx(distance(samples)).epsilon(1e-4));
}

}  // namespace sparsal::tests
