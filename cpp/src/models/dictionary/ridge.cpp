#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>

#include "coding/product.hpp"
#include "models/dictionary/options.hpp"
#include "models/dictionary/readout.hpp"

namespace sparsal {
namespace {

using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr Index kBlockRows = 1024;  // Summed in float32; the blocks are summed in float64.
constexpr double kLeastRidge = 1e-9;

// Rows [x, 1, f].
Matrix<float> with_one_and_target(MatrixView<float> inputs, const float* targets) {
  Matrix<float> rows(inputs.rows, inputs.cols + 2);
  for (Index r = 0; r < inputs.rows; ++r) {
    std::copy_n(&inputs(r, 0), inputs.cols, rows.row(r));
    rows(r, inputs.cols) = 1;
    rows(r, inputs.cols + 1) = targets[r];
  }
  return rows;
}

void add_products(const Matrix<float>& rows, Eigen::MatrixXd& sums, const Execution& execution) {
  const PackedMatrix<float> right{MatrixView<float>(rows)};
  RowMajor products(rows.cols, right.padded_cols());
  parallel_ranges(rows.cols, 64, execution, [&](Index begin, Index end, int) {
    right.multiply(row_range(transposed<float>(rows), begin, end), &products(begin, 0),
                   products.cols());
  });
  sums += products.leftCols(rows.cols).cast<double>().transpose();
}

}  // namespace

void fit_ridge(const Examples& examples, const DictionaryOptions& options,
               DictionaryWeights& weights, const Execution& execution) {
  std::optional<Coder<float>> coder;
  if (options.atoms > 0) coder.emplace(weights.atoms, lasso_options(options));
  const Index count = examples.signals.rows;
  const Index dim = coder ? options.atoms : examples.signals.cols;

  Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(dim + 2, dim + 2);
  for (Index begin = 0; begin < count; begin += kBlockRows) {
    const auto signals = row_range(examples.signals, begin, std::min(count, begin + kBlockRows));
    const Matrix<float> codes = coder ? coder->encode(signals, execution).dense() : Matrix<float>();
    add_products(with_one_and_target(coder ? codes : signals, &examples.targets[begin]), sums,
                 execution);
  }
  Eigen::MatrixXd normal = sums.topLeftCorner(dim + 1, dim + 1);
  normal.diagonal().head(dim).array() +=
      std::max(options.ridge, kLeastRidge) * static_cast<double>(count);
  const Eigen::VectorXd solution = normal.ldlt().solve(sums.col(dim + 1).head(dim + 1));
  weights.readout = Matrix<float>(1, dim);
  Eigen::Map<Eigen::VectorXf>(weights.readout.data(), dim) = solution.head(dim).cast<float>();
  weights.bias = solution[dim];
}

}  // namespace sparsal
