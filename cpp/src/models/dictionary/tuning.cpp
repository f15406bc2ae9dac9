// Mairal, Bach and Ponce, "Task-driven dictionary learning", 2012.
//
// A code α is smooth in D while its support S holds. With e = σ(α·d + bias) − f, the slope of the
// logistic loss, and b = e·(D_S D_Sᵀ + l2·I)⁻¹ d_S on S and 0 elsewhere:
//
//   ∇d = e·α,   ∇D = bᵀy − (bᵀα + αᵀb)·D
#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>

#include "coding/product.hpp"
#include "models/dictionary/options.hpp"
#include "models/dictionary/readout.hpp"
#include "runtime/random.hpp"

namespace sparsal {
namespace {

using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr Index kBatch = 256;
constexpr float kLeastL2 = 1e-4F;  // Keeps the system on a support solvable.

Eigen::Map<RowMajor> as_eigen(Matrix<float>& matrix) {
  return {matrix.data(), matrix.rows, matrix.cols};
}

// Kingma and Ba's optimiser, for one array.
class Adam {
 public:
  explicit Adam(Index size) : mean_(Eigen::ArrayXf::Zero(size)), square_(mean_) {}

  void step(float* values, const float* gradient, double rate) {
    const Eigen::Map<const Eigen::ArrayXf> slope(gradient, mean_.size());
    // The tiny terms keep the averages of an unused atom clear of slow subnormal numbers.
    mean_ += 0.1F * (slope - mean_ + 1e-20F);
    square_ += 0.001F * (slope.square() - square_ + 1e-20F);
    ++steps_;
    const double unbiased =
        rate * std::sqrt(1 - std::pow(0.999, steps_)) / (1 - std::pow(0.9, steps_));
    Eigen::Map<Eigen::ArrayXf>(values, mean_.size()) -=
        static_cast<float>(unbiased) * mean_ / (square_.sqrt() + 1e-8F);
  }

 private:
  Eigen::ArrayXf mean_;
  Eigen::ArrayXf square_;
  int steps_ = 0;
};

struct Gradient {
  Matrix<float> atoms;
  Matrix<float> readout;
  float bias = 0;
};

// (left.rows, at least right.cols).
Matrix<float> product(MatrixView<float> left, MatrixView<float> right) {
  const PackedMatrix<float> packed(right);
  Matrix<float> result(left.rows, packed.padded_cols());
  packed.multiply(left, result.data(), result.cols);
  return result;
}

// Each signal's (D_S D_Sᵀ + l2·I)⁻¹ d_S, laid out as its code is.
Buffer<float> solve_on_supports(const SparseCodes<float>& codes, const DictionaryWeights& weights,
                                float l2, const Execution& execution) {
  const Matrix<float> gram = product(weights.atoms, transposed<float>(weights.atoms));
  Buffer<float> solutions(codes.values.size());
  parallel_ranges(codes.rows(), 64, execution, [&](Index begin, Index end, int) {
    for (Index row = begin; row < end; ++row) {
      const std::int32_t* support = codes.indices.data() + codes.offsets[row];
      const Index size = codes.offsets[row + 1] - codes.offsets[row];
      Eigen::MatrixXf system(size, size);
      Eigen::VectorXf solution(size);
      for (Index j = 0; j < size; ++j) {
        for (Index i = j; i < size; ++i) system(i, j) = gram(support[j], support[i]);
        system(j, j) += l2;
        solution[j] = weights.readout.values[support[j]];
      }
      solution = Eigen::LLT<Eigen::Ref<Eigen::MatrixXf>>(system).solve(solution);
      std::copy_n(solution.data(), size, solutions.data() + codes.offsets[row]);
    }
  });
  return solutions;
}

Gradient mean_gradient(const Matrix<float>& signals, const Buffer<float>& targets,
                       const DictionaryWeights& weights, const DictionaryOptions& options,
                       const Execution& execution) {
  const auto codes = lasso(signals, weights.atoms, lasso_options(options), execution);
  const Buffer<float> solutions = solve_on_supports(
      codes, weights, std::max(static_cast<float>(options.l2), kLeastL2), execution);
  const Index atoms = weights.atoms.rows;
  Gradient gradient{{atoms, signals.cols, 0.0F}, {1, atoms, 0.0F}};
  Matrix<float> coupling(atoms, atoms, 0.0F);  // bᵀα + αᵀb
  for (Index row = 0; row < signals.rows; ++row) {
    const float error = (logistic(read_out(weights, codes, row)) - targets[row]) / kBatch;
    gradient.bias += error;
    for (auto i = codes.offsets[row]; i < codes.offsets[row + 1]; ++i) {
      const Index atom = codes.indices[i];
      gradient.readout.values[atom] += error * codes.values[i];
      kernels::product<float>().add_scaled(signals.row(row), error * solutions[i], signals.cols,
                                           gradient.atoms.row(atom));
      for (auto j = codes.offsets[row]; j < codes.offsets[row + 1]; ++j) {
        coupling(atom, codes.indices[j]) +=
            error * (solutions[i] * codes.values[j] + codes.values[i] * solutions[j]);
      }
    }
  }
  Matrix<float> coupled = product(coupling, weights.atoms);
  as_eigen(gradient.atoms) -= as_eigen(coupled).leftCols(signals.cols);
  return gradient;
}

// Shrinks every atom, and keeps it within the unit ball.
void shrink(Matrix<float>& atoms, float factor) {
  for (Index row = 0; row < atoms.rows; ++row) {
    Eigen::Map<Eigen::VectorXf> atom(atoms.row(row), atoms.cols);
    atom *= std::min(factor, 1 / atom.norm());
  }
}

}  // namespace

void tune(const Examples& examples, const DictionaryOptions& options, Index steps,
          DictionaryWeights& weights, const Execution& execution,
          const std::function<void()>& on_step) {
  // Near f = ½, σ(s) ≈ ½ + s/4.
  as_eigen(weights.readout) *= 4;
  auto bias = static_cast<float>(4 * weights.bias - 2);
  weights.bias = bias;

  Adam atom_steps(weights.atoms.size());
  Adam readout_steps(weights.readout.size());
  Adam bias_steps(1);
  Random random(options.seed);
  Matrix<float> signals(kBatch, examples.signals.cols);
  Buffer<float> targets(kBatch);
  for (Index step = 0; step < steps; ++step) {
    for (Index i = 0; i < kBatch; ++i) {
      const Index drawn = random.below(examples.signals.rows);
      std::copy_n(&examples.signals(drawn, 0), signals.cols, signals.row(i));
      targets[i] = examples.targets[drawn];
    }
    const Gradient gradient = mean_gradient(signals, targets, weights, options, execution);
    const double left = 1 - static_cast<double>(step) / static_cast<double>(steps);
    atom_steps.step(weights.atoms.data(), gradient.atoms.data(), left * options.atom_rate);
    shrink(weights.atoms, static_cast<float>(1 - left * options.atom_rate * options.atom_decay));
    readout_steps.step(weights.readout.data(), gradient.readout.data(),
                       left * options.readout_rate);
    bias_steps.step(&bias, &gradient.bias, left * options.readout_rate);
    weights.bias = bias;
    on_step();
  }
}

}  // namespace sparsal
