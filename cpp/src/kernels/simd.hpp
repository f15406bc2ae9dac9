// The vector type of the level being compiled. Only kernel sources include this.
#pragma once

#include <xsimd/xsimd.hpp>

#include "kernels/dispatch.hpp"

// Arrays of vectors stay in registers only if every loop over them is unrolled.
#ifdef __GNUC__
#define SPARSAL_UNROLL _Pragma("GCC unroll 16")
#else
#define SPARSAL_UNROLL
#endif

namespace sparsal::kernels::SPARSAL_LEVEL {

template <class T>
using Vec = xsimd::batch<T>;

template <class T>
inline constexpr Index kLanes = Vec<T>::size;

inline constexpr int kRegisters = XSIMD_WITH_AVX512F || XSIMD_WITH_NEON64 ? 32 : 16;

/// The sums that a loop keeps in registers: enough to hide latency, and at most 256 bytes.
inline constexpr int kBlockVectors = kLanes<float> == 16 ? 4 : 8;

/// 0, 1, 2, …
template <class T>
XSIMD_INLINE Vec<T> lane_numbers() {
  static constexpr T kNumbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return Vec<T>::load_unaligned(kNumbers);
}

template <class T>
XSIMD_INLINE Vec<T> load(const T* from) {
  return Vec<T>::load_unaligned(from);
}

template <class T>
XSIMD_INLINE void store(T* to, Vec<T> value) {
  value.store_unaligned(to);
}

// std::min and std::max would be shared between levels if they were not inlined.
template <class T>
XSIMD_INLINE T lesser(T a, T b) {
  return b < a ? b : a;
}

template <class T>
XSIMD_INLINE T greater(T a, T b) {
  return a < b ? b : a;
}

}  // namespace sparsal::kernels::SPARSAL_LEVEL
