// Sums over one row of a map, in double precision.
#pragma once

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

/// value ↦ (value + shift) · scale.
struct Affine {
  double shift;
  double scale;
};

/// Of d = value − origin. An origin among the values keeps the variance from cancelling.
struct Moments {
  double origin;
  double sum;      ///< Σ d
  double squares;  ///< Σ d²
  double low;      ///< Of the values themselves.
  double high;
};

struct MetricKernels {
  void (*widen)(const float* in, Index count, double* out);
  void (*add_moments)(const double* values, Index count, Moments* moments);
  /// These three sum f(p, q), with p and q mapped first.  f = p·q.
  double (*sum_products)(const double* p, Affine to_p, const double* q, Affine to_q, Index count);
  /// f = min(p, q).
  double (*sum_minima)(const double* p, Affine to_p, const double* q, Affine to_q, Index count);
  /// f = q·ln(ε + q / (p + ε)).
  double (*sum_divergence)(const double* p, Affine to_p, const double* q, Affine to_q, Index count);
};

inline constexpr double kMetricEpsilon = 2.2204e-16;

SPARSAL_KERNEL_TABLE(MetricKernels, metrics)

}  // namespace sparsal::kernels
