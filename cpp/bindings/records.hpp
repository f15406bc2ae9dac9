// Records to and from dictionaries, and features that Python computes.
#pragma once

#include "convert.hpp"
#include "sparsal/feature_kinds.hpp"

namespace sparsal::bindings {

py::dict record_to_dict(const Record& record);
Record record_from_dict(const py::dict& dict);

/// (H, W, 3).
py::array_t<float> to_array(const Planes& rgb);

/// Each value is `make(options) -> compute`, with `compute(rgb, threads) -> (rows, cols, dim)`.
FeatureKinds python_kinds(const py::dict& makers);

}  // namespace sparsal::bindings
