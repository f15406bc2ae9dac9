// Only kernel sources include this.
#pragma once

#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {

template <class T>
inline constexpr Index kCacheLine = 64 / sizeof(T);

/// Starts to bring a cache line into the second cache.
XSIMD_INLINE void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address, 0, 2);
#endif
}

}  // namespace sparsal::kernels::SPARSAL_LEVEL
