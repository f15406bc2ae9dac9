// The vector type of the level being compiled. Only kernel sources include this.
#pragma once

#include <xsimd/xsimd.hpp>

#include "kernels/dispatch.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {

template <class T>
using Vec = xsimd::batch<T>;

template <class T>
inline constexpr Index kLanes = Vec<T>::size;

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
