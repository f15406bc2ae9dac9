// Steps that LARS and coordinate descent share. Only kernel sources include this.
#pragma once

#include <limits>

#include "kernels/lasso.hpp"
#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {

template <class T>
inline constexpr T kEpsilon = std::numeric_limits<T>::epsilon();
template <class T>
inline constexpr T kLeftOut = std::numeric_limits<T>::quiet_NaN();
template <class T>
inline constexpr Index kBlock = kBlockVectors * kLanes<T>;

template <class T>
XSIMD_INLINE T magnitude(T value) {
  return greater(value, -value);
}

/// ±1, without a branch.
template <class T>
XSIMD_INLINE T sign_of(T value) {
  return static_cast<T>(2 * static_cast<int>(value > 0) - 1);
}

template <class T>
using ShortVec = xsimd::make_sized_batch_t<T, 16 / sizeof(T)>;

template <class T>
XSIMD_INLINE T square_root(T value) {
  return xsimd::sqrt(ShortVec<T>(value)).first();
}

/// The least lane. xsimd's own reduction waits for twice as many wide shuffles.
template <class T>
XSIMD_INLINE T least(Vec<T> values) {
  constexpr int kParts = kLanes<T> / ShortVec<T>::size;
  static_assert(kParts <= 4);
  T lanes[kLanes<T>];
  store(lanes, values);
  ShortVec<T> parts[kParts];
  SPARSAL_UNROLL for (int i = 0; i < kParts; ++i) {
    parts[i] = ShortVec<T>::load_unaligned(lanes + i * ShortVec<T>::size);
  }
  SPARSAL_UNROLL for (int i = 0; i + 2 < kParts; ++i) parts[i] = xsimd::min(parts[i], parts[i + 2]);
  return xsimd::reduce_min(xsimd::min(parts[0], parts[1 % kParts]));
}

/// The sign bit, which `c & mask` extracts; or nothing, when only positive correlations count.
template <class T>
XSIMD_INLINE Vec<T> sign_mask(const LassoProblem<T>& problem) {
  return Vec<T>(problem.positive ? T(0) : T(-0.0));
}

/// Writes c = Dx − Σᵢ weights[i]·columns[i]. Returns the largest |cⱼ| (or cⱼ, for positive codes)
/// over the atoms whose `marks` are not NaN.
template <class T>
T correlate_residual(const LassoProblem<T>& problem, const T* const* columns, const T* weights,
                     Index count, const T* marks, T* c) {
  const Vec<T> signs = sign_mask(problem);
  const T* first = problem.correlations;
  Vec<T> largest(T(0));
  for (Index start = 0, atoms = problem.atoms; start < atoms; start += kBlock<T>) {
    Vec<T> sum[kBlockVectors];
    SPARSAL_UNROLL for (int v = 0; v < kBlockVectors; ++v) {
      sum[v] = load(first + start + v * kLanes<T>);
    }
    for (Index i = 0; i < count; ++i) {
      const T* column = columns[i] + start;
      SPARSAL_UNROLL for (int v = 0; v < kBlockVectors; ++v) {
        sum[v] = xsimd::fnma(Vec<T>(weights[i]), load(column + v * kLanes<T>), sum[v]);
      }
    }
    SPARSAL_UNROLL for (int v = 0; v < kBlockVectors; ++v) {
      const Index at = start + v * kLanes<T>;
      const Vec<T> size = xsimd::bitwise_andnot(sum[v], signs);
      largest = xsimd::max(largest, xsimd::select(xsimd::isnan(load(marks + at)), Vec<T>(0), size));
      store(c + at, sum[v]);
    }
  }
  return -least<T>(-largest);
}

/// Writes the nonzero weights in the order of their atoms, ranking them without branches.
/// Overwrites `slots` and `weights`.
template <class T>
XSIMD_INLINE void write_code(std::int32_t* slots, T* weights, Index count, Code<T>& code) {
  using Atoms = Vec<std::int32_t>;
  Index kept = 0;
  for (Index i = 0; i < count; ++i) {
    slots[kept] = slots[i];
    weights[kept] = weights[i];
    kept += weights[i] != 0 ? 1 : 0;
  }
  for (Index start = 0; start < kept; start += Atoms::size) {
    const Atoms atoms = load(slots + start);
    Atoms smaller(0);
    for (Index i = 0; i < kept; ++i) smaller = xsimd::incr_if(smaller, Atoms(slots[i]) < atoms);
    std::int32_t ranks[Atoms::size];
    store(ranks, smaller);
    for (Index i = start; i < lesser<Index>(kept, start + Atoms::size); ++i) {
      code.atoms[ranks[i - start]] = slots[i];
      code.weights[ranks[i - start]] = weights[i];
    }
  }
  code.count = kept;
}

}  // namespace sparsal::kernels::SPARSAL_LEVEL
