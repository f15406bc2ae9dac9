#pragma once

#include <string_view>

namespace sparsal {

/// The bytes of a file of python/sparsal/weights that the build embedded; empty for other names.
std::string_view shipped_file(std::string_view name);

}  // namespace sparsal
