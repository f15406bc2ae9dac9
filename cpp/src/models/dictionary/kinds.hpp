#pragma once

#include "sparsal/feature_kinds.hpp"

namespace sparsal {

/// The feature of a spec. It fills in those of a built-in kind's options that are not given.
std::shared_ptr<const Feature> make_feature(FeatureSpec& spec, const FeatureKinds& kinds);

}  // namespace sparsal
