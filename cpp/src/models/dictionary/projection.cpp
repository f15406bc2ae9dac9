#include "models/dictionary/projection.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "runtime/parallel.hpp"
#include "runtime/require.hpp"

namespace sparsal {
namespace {

using Row = Eigen::Map<Eigen::ArrayXf>;
using ConstRow = Eigen::Map<const Eigen::ArrayXf>;

constexpr Index kStatisticsRows = 40'000;  // More would not change means and axes.
constexpr Index kBlockRows = 4096;

MatrixView<float> thinned(MatrixView<float> vectors) {
  const Index step = divide_up(vectors.rows, kStatisticsRows);
  return {vectors.data, divide_up(vectors.rows, step), vectors.cols, vectors.row_stride * step};
}

ConstRow row_of(MatrixView<float> vectors, Index row) { return {&vectors(row, 0), vectors.cols}; }

Matrix<float> as_row(const Eigen::ArrayXd& values) {
  Matrix<float> row(1, values.size());
  Row(row.data(), row.cols) = values.cast<float>();
  return row;
}

// 1 / deviation, but no more than 1,000 over the largest, which would amplify rounding.
Eigen::ArrayXd inverse_deviations(const Eigen::ArrayXd& variances) {
  const double largest = variances.maxCoeff();
  if (!(largest > 1e-30)) return Eigen::ArrayXd::Ones(variances.size());
  return variances.max(1e-6 * largest).rsqrt();
}

}  // namespace

FeatureProjection fit_projection(MatrixView<float> vectors, const FeatureSpec& spec,
                                 const Execution& execution) {
  require(spec.components <= vectors.cols, "the feature '", spec.kind, "' has ", vectors.cols,
          " dimensions, too few for components = ", spec.components);
  vectors = thinned(vectors);
  const auto count = static_cast<double>(vectors.rows);
  FeatureProjection projection;
  Eigen::ArrayXd mean = Eigen::ArrayXd::Zero(vectors.cols);
  Eigen::ArrayXd variances = mean;
  if (spec.components > 0) {
    Pca pca = fit_pca(vectors, spec.components, execution);
    mean = ConstRow(pca.mean.data(), vectors.cols).cast<double>();
    variances = ConstRow(pca.variances.data(), spec.components).cast<double>();
    projection.components = std::move(pca.components);
  } else if (spec.scaling == FeatureScaling::each || spec.scaling == FeatureScaling::whole) {
    for (Index r = 0; r < vectors.rows; ++r) mean += row_of(vectors, r).cast<double>();
    mean /= count;
    for (Index r = 0; r < vectors.rows; ++r) {
      variances += (row_of(vectors, r).cast<double>() - mean).square();
    }
    variances /= count;
  }
  if (spec.scaling != FeatureScaling::each) {
    variances.setConstant(spec.scaling == FeatureScaling::whole ? variances.sum() : 1);
  }
  projection.mean = as_row(mean);
  projection.scale = as_row(spec.weight * inverse_deviations(variances));
  return projection;
}

void project_into(const FeatureProjection& projection, const FeatureSpec& spec,
                  MatrixView<float> vectors, Matrix<float>& signals, Index first,
                  const Execution& execution) {
  require(vectors.cols == projection.mean.cols, "the feature '", spec.kind, "' gave ", vectors.cols,
          " dimensions, but the model was trained on ", projection.mean.cols);
  const Pca pca{projection.mean.values, projection.components, {}};
  const Index dim = projection.scale.cols;
  for (Index begin = 0; begin < vectors.rows; begin += kBlockRows) {
    if (execution.checkpoint) execution.checkpoint();
    const MatrixView<float> block(&vectors(begin, 0), std::min(kBlockRows, vectors.rows - begin),
                                  vectors.cols, vectors.row_stride);
    const Matrix<float> reduced =
        spec.components > 0 ? project(pca, block, false, execution) : Matrix<float>();
    for (Index r = 0; r < block.rows; ++r) {
      Row out(signals.row(begin + r) + first, dim);
      if (spec.components > 0) {
        out = row_of(reduced, r);
      } else {
        out = row_of(block, r) - row_of(projection.mean, 0);
      }
      if (spec.scaling == FeatureScaling::unit_norm) out.matrix().normalize();
      out *= row_of(projection.scale, 0);
    }
  }
}

Index signal_dim(const std::vector<FeatureProjection>& projections) {
  Index dim = 0;
  for (const FeatureProjection& projection : projections) dim += projection.scale.cols;
  return dim;
}

}  // namespace sparsal
