// Only kernel sources include this.
#pragma once

#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {

template <class T>
inline constexpr Index kCacheLine = 64 / sizeof(T);

enum class Cache { second = 2, first = 3 };  // As GCC numbers them.

/// Starts to bring a line into a cache.
template <Cache Level = Cache::second>
XSIMD_INLINE void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address, 0, static_cast<int>(Level));
#endif
}

}  // namespace sparsal::kernels::SPARSAL_LEVEL
