#include "convert.hpp"

namespace sparsal::bindings {

void bind_metrics(py::module_& /*module*/) {}

}  // namespace sparsal::bindings
