// Adds a column to an orthogonal basis, or removes one. Only kernel sources include this.
#pragma once

#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {

// A join appends the column (start − basis·z)·scale, where z is the new atom's row of Q.
// A leave finds the column −basis·z, for a unit z, and reflects it out of the basis (Householder).
template <class T>
struct Pivot {
  const T* z;
  Index count;  // Columns before the pivot.
  T scale;
  T beta;
  T tau;
  T last_sign;  // A leave only: which way the last column is reflected.
};

// `basis` holds some rows of Q or M as (columns, Vectors × lanes). `column` is start, then result.
template <bool Joins, int Vectors, class T>
XSIMD_INLINE void pivot_rows(const Pivot<T>& pivot, T* basis, Vec<T> (&column)[Vectors]) {
  constexpr Index kRows = Vectors * kLanes<T>;
  Index done = 0;
  if constexpr (Vectors == 1) {  // One long sum would wait for itself.
    if (pivot.count >= 12) {
      Vec<T> sums[4] = {column[0], T(0), T(0), T(0)};
      for (; done + 4 <= pivot.count; done += 4) {
        SPARSAL_UNROLL for (int v = 0; v < 4; ++v) {
          sums[v] =
              xsimd::fnma(Vec<T>(pivot.z[done + v]), load(basis + (done + v) * kRows), sums[v]);
        }
      }
      column[0] = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }
  }
  for (Index i = done; i < pivot.count; ++i) {
    const Vec<T> z(pivot.z[i]);
    SPARSAL_UNROLL for (int v = 0; v < Vectors; ++v) {
      column[v] = xsimd::fnma(z, load(basis + i * kRows + v * kLanes<T>), column[v]);
    }
  }
  if constexpr (Joins) {
    SPARSAL_UNROLL for (int v = 0; v < Vectors; ++v) {
      column[v] *= pivot.scale;
      store(basis + pivot.count * kRows + v * kLanes<T>, column[v]);
    }
  } else {
    const Index last = pivot.count - 1;
    Vec<T> mirror[Vectors];
    SPARSAL_UNROLL for (int v = 0; v < Vectors; ++v) {
      const Vec<T> end = load(basis + last * kRows + v * kLanes<T>);
      mirror[v] = xsimd::fma(Vec<T>(pivot.last_sign), end, column[v]) * pivot.scale;
    }
    for (Index i = 0; i < last; ++i) {
      const Vec<T> z(pivot.z[i]);
      SPARSAL_UNROLL for (int v = 0; v < Vectors; ++v) {
        T* place = basis + i * kRows + v * kLanes<T>;
        store(place, xsimd::fma(z, mirror[v], load(place)));
      }
    }
  }
}

}  // namespace sparsal::kernels::SPARSAL_LEVEL
