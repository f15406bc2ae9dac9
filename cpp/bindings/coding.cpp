#include "convert.hpp"

namespace sparsal::bindings {

void bind_coding(py::module_& /*module*/) {}

}  // namespace sparsal::bindings
