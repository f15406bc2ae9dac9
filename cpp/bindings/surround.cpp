#include "convert.hpp"

namespace sparsal::bindings {

void bind_surround(py::module_& /*module*/) {}

}  // namespace sparsal::bindings
