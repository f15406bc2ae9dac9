#include "models/calibration.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>

#include "runtime/parallel.hpp"

namespace sparsal {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr std::array<Index, 3> kKnots{9, 6, 9};  // Of f, g and h, when they are fitted.
constexpr Index kParameters = kKnots[0] + kKnots[1] + kKnots[2];
constexpr double kBendPenalty = 20;  // In nats, against the likelihood of all fixations.
constexpr double kRidge = 0.05;      // Pins down each curve's offset.
constexpr double kMaxLog = 25;       // Keeps exp(f + g + h) within float's range.

// A place in [0, 1] as the knot on its left and the share of the knot on its right.
struct Between {
  Index left;
  double share;

  Between(double place, Index knots) {
    const double scaled = place * static_cast<double>(knots - 1);
    left = std::clamp<Index>(static_cast<Index>(scaled), 0, knots - 2);
    share = scaled - static_cast<double>(left);
  }
};

double interpolate(const std::vector<double>& curve, double place) {
  const Between at(place, static_cast<Index>(curve.size()));
  return curve[at.left] + at.share * (curve[at.left + 1] - curve[at.left]);
}

double cell_center(Index i, Index count) {
  return (static_cast<double>(i) + 0.5) / static_cast<double>(count);
}

double off_center(Index x, Index width) { return std::abs(2 * cell_center(x, width) - 1); }

Calibration unpack(const VectorXd& parameters) {
  const double* f = parameters.data();
  const double* g = f + kKnots[0];
  const double* h = g + kKnots[1];
  return {{f, g}, {g, h}, {h, h + kKnots[2]}};
}

// A negative log-likelihood and its derivatives.
struct Loss {
  double value = 0;
  VectorXd gradient = VectorXd::Zero(kParameters);
  MatrixXd hessian = MatrixXd::Zero(kParameters, kParameters);
};

// With φ a cell's weights on the knots and n fixations: the gradient is n·E[φ] − Σ φ(fixation), and
// the Hessian n·Cov[φ].
void add_image(const Calibration& calibration, const CalibrationSample& sample, Loss& loss) {
  const Map density = apply(calibration, sample.saliency);
  double total = 0;
  for (const float count : sample.counts.values) total += count;
  VectorXd mean = VectorXd::Zero(kParameters);
  for (Index y = 0; y < density.rows; ++y) {
    for (Index x = 0; x < density.cols; ++x) {
      const std::array<double, 3> places{sample.saliency(y, x), off_center(x, density.cols),
                                         cell_center(y, density.rows)};
      std::array<std::pair<Index, double>, 6> weights;
      for (Index term = 0, first = 0; term < 3; first += kKnots[term++]) {
        const Between at(places[term], kKnots[term]);
        weights[2 * term] = {first + at.left, 1 - at.share};
        weights[2 * term + 1] = {first + at.left + 1, at.share};
      }
      const double p = density(y, x);
      const double count = sample.counts(y, x);
      if (count > 0) loss.value -= count * std::log(p);
      for (const auto& [i, weight] : weights) {
        mean[i] += p * weight;
        loss.gradient[i] += (total * p - count) * weight;
        for (const auto& [j, other] : weights) loss.hessian(j, i) += total * p * weight * other;
      }
    }
  }
  loss.hessian -= total * mean * mean.transpose();
}

MatrixXd penalty_matrix() {
  MatrixXd penalty = kRidge * MatrixXd::Identity(kParameters, kParameters);
  const Eigen::Vector3d bend(1, -2, 1);
  for (Index term = 0, first = 0; term < 3; first += kKnots[term++]) {
    for (Index i = first; i + 2 < first + kKnots[term]; ++i) {
      penalty.block<3, 3>(i, i) += kBendPenalty * bend * bend.transpose();
    }
  }
  return penalty;
}

}  // namespace

void validate(const Calibration& calibration) {
  Fields<Calibration>::each(calibration, [](const char* name, const std::vector<double>& curve) {
    require(curve.size() >= 2, "the calibration's ", name, " needs at least 2 values");
    for (const double value : curve) require_between(name, value, -kMaxLog, kMaxLog);
  });
}

void scale_to_unit_sum(Map& map) {
  const double total = Eigen::Map<Eigen::ArrayXf>(map.data(), map.size()).cast<double>().sum();
  const auto scale = static_cast<float>(1 / total);
  for (float& value : map.values) value *= scale;
}

Map apply(const Calibration& calibration, const Map& saliency) {
  std::vector<double> across(saliency.cols);
  for (Index x = 0; x < saliency.cols; ++x) {
    across[x] = interpolate(calibration.horizontal, off_center(x, saliency.cols));
  }
  Map density(saliency.rows, saliency.cols);
  for (Index y = 0; y < saliency.rows; ++y) {
    const double down = interpolate(calibration.vertical, cell_center(y, saliency.rows));
    for (Index x = 0; x < saliency.cols; ++x) {
      const double log = interpolate(calibration.saliency, saliency(y, x)) + across[x] + down;
      density(y, x) = std::exp(static_cast<float>(log));
    }
  }
  scale_to_unit_sum(density);
  return density;
}

// The loss is convex, so Newton's method converges once its steps are halved until they descend.
Calibration fit_calibration(const std::vector<CalibrationSample>& samples,
                            const Execution& execution) {
  require(!samples.empty(), "calibration needs at least one image with fixations");
  for (const auto& [saliency, counts] : samples) {
    require(saliency.size() > 0 && saliency.rows == counts.rows && saliency.cols == counts.cols,
            "a calibration sample needs two maps of one size");
  }
  const MatrixXd penalty = penalty_matrix();
  const auto loss_at = [&](const VectorXd& parameters) {
    const Calibration calibration = unpack(parameters);
    Loss loss{parameters.dot(penalty * parameters) / 2, penalty * parameters, penalty};
    for (const CalibrationSample& sample : samples) {
      if (execution.checkpoint) execution.checkpoint();
      add_image(calibration, sample, loss);
    }
    return loss;
  };
  VectorXd parameters = VectorXd::Zero(kParameters);
  Loss loss = loss_at(parameters);
  VectorXd step = loss.hessian.ldlt().solve(loss.gradient);
  for (int trial = 0; trial < 100 && step.norm() > 1e-3; ++trial) {
    const VectorXd moved = (parameters - step).cwiseMax(-kMaxLog).cwiseMin(kMaxLog);
    if (Loss next = loss_at(moved); next.value < loss.value) {
      parameters = moved;
      loss = std::move(next);
      step = loss.hessian.ldlt().solve(loss.gradient);
    } else {
      step /= 2;
    }
  }
  return unpack(parameters);
}

}  // namespace sparsal
