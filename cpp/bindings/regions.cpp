#include "convert.hpp"

namespace sparsal::bindings {

void bind_regions(py::module_& /*module*/) {}

}  // namespace sparsal::bindings
