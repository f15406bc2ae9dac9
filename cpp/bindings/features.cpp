#include "convert.hpp"

namespace sparsal::bindings {

void bind_features(py::module_& /*module*/) {}

}  // namespace sparsal::bindings
