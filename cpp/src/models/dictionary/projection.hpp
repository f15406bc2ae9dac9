// From a feature's vectors to its part of the signals y.
#pragma once

#include "sparsal/dictionary.hpp"

namespace sparsal {

FeatureProjection fit_projection(MatrixView<float> vectors, const FeatureSpec& spec,
                                 const Execution& execution);

/// Writes the projected vectors into `signals`, from the column `first` on.
void project_into(const FeatureProjection& projection, const FeatureSpec& spec,
                  MatrixView<float> vectors, Matrix<float>& signals, Index first,
                  const Execution& execution);

/// The dimension of y.
Index signal_dim(const std::vector<FeatureProjection>& projections);

}  // namespace sparsal
