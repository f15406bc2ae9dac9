#include "convert.hpp"

namespace sparsal::bindings {

void bind_dictionary(py::module_& /*module*/) {}

}  // namespace sparsal::bindings
