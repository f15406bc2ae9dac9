#pragma once

#include <cstddef>

namespace sparsal {

/// Asks Linux to back a large, untouched block with huge pages, as NumPy does for its arrays.
/// Filling it then takes far fewer page faults. Small blocks and other systems are left alone.
void prefer_huge_pages(void* data, std::size_t bytes);

}  // namespace sparsal
