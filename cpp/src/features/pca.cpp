#include <Eigen/Eigenvalues>
#include <cmath>

#include "coding/product.hpp"
#include "runtime/require.hpp"
#include "sparsal/features.hpp"

namespace sparsal {
namespace {

constexpr Index kBlock = 256;  // Rows summed in float32 before the sum goes on in float64.
constexpr Index kLargestDimension = 1024;

// Writes rows [begin, end) minus the mean to `out`, and returns them. The rows are padded, since a
// column with a stride of a power of two would crowd a few sets of the cache.
MatrixView<float> centered(MatrixView<float> samples, Index begin, Index end,
                           const Buffer<float>& mean, Buffer<float>& out) {
  const Index stride = round_up(samples.cols, 32) + 16;
  out.resize((end - begin) * stride);
  for (Index r = begin; r < end; ++r) {
    float* row = out.data() + (r - begin) * stride;
    const float* sample = &samples(r, 0);
    for (Index c = 0; c < samples.cols; ++c) row[c] = sample[c] - mean[c];
  }
  return {out.data(), end - begin, samples.cols, stride};
}

Buffer<float> column_means(MatrixView<float> samples) {
  Buffer<double> sums(samples.cols, 0.0);
  for (Index r = 0; r < samples.rows; ++r) {
    const float* sample = &samples(r, 0);
    for (Index c = 0; c < samples.cols; ++c) sums[c] += sample[c];
  }
  Buffer<float> means(samples.cols);
  for (Index c = 0; c < samples.cols; ++c) means[c] = static_cast<float>(sums[c] / samples.rows);
  return means;
}

// Only the lower triangle is sure to be filled in.
Eigen::MatrixXd covariance(MatrixView<float> samples, const Buffer<float>& mean,
                           const Execution& execution) {
  // A fixed number of partial sums gives the same bits for any thread count.
  constexpr Index kParts = 8;
  constexpr Index kPanel = PackedMatrix<float>::kPanel;
  const Index dim = samples.cols;
  const Index share = round_up(divide_up(samples.rows, kParts), kBlock);
  std::vector<Eigen::MatrixXd> parts(divide_up(samples.rows, share));
  parallel_ranges(samples.rows, share, execution, [&](Index begin, Index end, int) {
    Eigen::MatrixXd& sum = parts[begin / share] = Eigen::MatrixXd::Zero(dim, dim);
    Buffer<float> rows;
    PackedMatrix<float> packed;
    Eigen::MatrixXf product = Eigen::MatrixXf::Zero(round_up(dim, kPanel), dim);
    for (Index first = begin; first < end; first += kBlock) {
      const auto block = centered(samples, first, std::min(first + kBlock, end), mean, rows);
      packed.assign(block);
      for (Index start = 0; start < dim; start += kPanel) {
        packed.multiply(row_range(transposed(block), 0, std::min(start + kPanel, dim)),
                        product.data(), product.rows(), start, start + kPanel);
      }
      sum += product.topRows(dim).cast<double>();
    }
  });
  for (std::size_t i = 1; i < parts.size(); ++i) parts[0] += parts[i];
  return parts[0] / static_cast<double>(samples.rows - 1);
}

}  // namespace

Pca fit_pca(MatrixView<float> samples, Index components, const Execution& execution) {
  require(samples.rows >= 2, "samples must have at least 2 rows, not ", samples.rows);
  require_between("the dimension of samples", samples.cols, 1, kLargestDimension);
  require_between("components", components, 1, samples.cols);
  if (samples.col_stride != 1) return fit_pca(Map(samples), components, execution);
  Pca pca{column_means(samples), {components, samples.cols}, Buffer<float>(components)};
  const Eigen::MatrixXd spread = covariance(samples, pca.mean, execution);
  require(spread.allFinite(), "samples holds NaN, infinity or values too large to square");
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(spread);
  for (Index k = 0; k < components; ++k) {
    const Index source = samples.cols - 1 - k;  // Eigenvalues ascend.
    const auto axis = solver.eigenvectors().col(source);
    const double sign = axis.maxCoeff() >= -axis.minCoeff() ? 1 : -1;
    for (Index c = 0; c < samples.cols; ++c)
      pca.components(k, c) = static_cast<float>(sign * axis[c]);
    pca.variances[k] = static_cast<float>(std::max(0.0, solver.eigenvalues()[source]));
  }
  return pca;
}

Matrix<float> project(const Pca& pca, MatrixView<float> samples, bool unit_norm,
                      const Execution& execution) {
  const Index count = pca.components.rows;
  require(static_cast<Index>(pca.mean.size()) == pca.components.cols, "mean has ", pca.mean.size(),
          " values, but the components have ", pca.components.cols);
  require_between("the dimension of samples", samples.cols, 1, kLargestDimension);
  require(samples.cols == pca.components.cols, "samples has ", samples.cols,
          " dimensions, but the components have ", pca.components.cols);
  if (samples.col_stride != 1) return project(pca, Map(samples), unit_norm, execution);
  const PackedMatrix<float> axes(transposed<float>(pca.components));
  Matrix<float> result(samples.rows, count);
  parallel_ranges(samples.rows, kBlock, execution, [&](Index begin, Index end, int) {
    Buffer<float> rows;
    Matrix<float> padded(end - begin, axes.padded_cols());
    axes.multiply(centered(samples, begin, end, pca.mean, rows), padded.data(), padded.cols);
    for (Index r = begin; r < end; ++r) {
      const Eigen::Map<const Eigen::ArrayXf> scores(padded.row(r - begin), count);
      const float squares = scores.square().sum();
      require(std::isfinite(squares), "samples holds NaN, infinity or values too large to square");
      const float scale = unit_norm && squares > 0 ? 1 / std::sqrt(squares) : 1.0F;
      Eigen::Map<Eigen::ArrayXf>(result.row(r), count) = scale * scores;
    }
  });
  return result;
}

}  // namespace sparsal
