#include "image/color.hpp"

#include <Eigen/Eigenvalues>

#include "kernels/image.hpp"
#include "kernels/product.hpp"

namespace sparsal {
namespace {

constexpr double kDeviation = 0.25;

void subtract(const float* values, float offset, Index count, float* out) {
  for (Index i = 0; i < count; ++i) out[i] = values[i] - offset;
}

}  // namespace

Planes ColorTransform::operator()(const Planes& rgb) const {
  const Index width = rgb[0].cols;
  Planes result;
  for (Map& plane : result) plane = Map(rgb[0].rows, width);
  Map centered(3, width);
  for (Index y = 0; y < rgb[0].rows; ++y) {
    for (int c = 0; c < 3; ++c) subtract(rgb[c].row(y), mean[c], width, centered.row(c));
    for (int c = 0; c < 3; ++c) {
      kernels::image().mix_rows(centered.data(), width, matrix[c].data(), 3, width,
                                result[c].row(y));
    }
  }
  return result;
}

ColorTransform whitening(const Planes& rgb, double floor, double chroma) {
  // Moments about one of the pixels, so that float32 sums lose nothing on a flat image.
  const Index width = rgb[0].cols;
  const auto dot = kernels::product<float>().dot;
  Map row(4, width, 1.0F);  // r, g, b, 1
  Eigen::Matrix4d sums = Eigen::Matrix4d::Zero();
  for (Index y = 0; y < rgb[0].rows; ++y) {
    for (int c = 0; c < 3; ++c) subtract(rgb[c].row(y), rgb[c](0, 0), width, row.row(c));
    for (int i = 0; i < 4; ++i) {
      for (int j = 0; j <= i; ++j) sums(i, j) += dot(row.row(i), row.row(j), width);
    }
  }
  const Eigen::Matrix4d moments = sums / sums(3, 3);
  const Eigen::Vector3d mean = moments.row(3).head<3>();
  const Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> axes(moments.topLeftCorner<3, 3>() -
                                                            mean * mean.transpose());
  const Eigen::Vector3d gains =
      kDeviation * (axes.eigenvalues().array().max(0) + floor * floor).rsqrt();
  const Eigen::Matrix3d balance =
      chroma * Eigen::Matrix3d::Identity() + Eigen::Matrix3d::Constant((1 - chroma) / 3);
  const Eigen::Matrix3d matrix =
      balance * axes.eigenvectors() * gains.asDiagonal() * axes.eigenvectors().transpose();
  ColorTransform transform;
  for (int i = 0; i < 3; ++i) {
    transform.mean[i] = static_cast<float>(rgb[i](0, 0) + mean[i]);
    for (int j = 0; j < 3; ++j) transform.matrix[i][j] = static_cast<float>(matrix(i, j));
  }
  return transform;
}

}  // namespace sparsal
