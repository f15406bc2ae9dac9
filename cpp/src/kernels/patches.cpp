#include "kernels/patches.hpp"

#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

// out[i] = Σₜ term(i + t·stride) for t < count.
template <class T, class Term>
XSIMD_INLINE void sum_terms(Index length, Index count, Index stride, T* out, Term add) {
  for (Index i = 0; i < length; i += 4 * kLanes<T>) {
    Vec<T> sum[4] = {T(0), T(0), T(0), T(0)};
    for (Index t = 0, at = i; t < count; ++t, at += stride) {
      SPARSAL_UNROLL for (int v = 0; v < 4; ++v) sum[v] = add(sum[v], at + v * kLanes<T>);
    }
    SPARSAL_UNROLL for (int v = 0; v < 4; ++v) store(out + i + v * kLanes<T>, sum[v]);
  }
}

template <class T>
void pixel_products(const T* a, const T* b, const WindowShape& shape, Index length, T* out) {
  sum_terms(length, shape.channels, shape.plane_stride, out,
            [=](Vec<T> sum, Index at) { return xsimd::fma(load(a + at), load(b + at), sum); });
}

template <class T>
void box_sums(const T* plane, const WindowShape& shape, Index step, Index rows, T* out) {
  const auto sum_of = [](const T* in) {
    return [in](Vec<T> sum, Index at) { return sum + load(in + at); };
  };
  const Index width = shape.width;
  const Index patch = shape.patch;
  const Index run = step == 1 ? rows : 1;  // Rows that follow one another in `plane`.
  for (Index k = 0; k < rows; k += run) {
    sum_terms(run * width, patch, width, out + k * width, sum_of(plane + k * step * width));
  }
  // In place: each sum reads only at and after the place that it writes.
  sum_terms(rows * width, patch, 1, out, sum_of(out));
}

constexpr int kRows = 6;

// Adds `Taps` rows of one column of the filter. Each row of the window is loaded once for them all.
template <int Taps, class T>
XSIMD_INLINE void add_taps(const T* window, Index width, const T* filter, Index patch,
                           Vec<T> (&sum)[kRows]) {
  Vec<T> taps[Taps];
  SPARSAL_UNROLL for (int t = 0; t < Taps; ++t) taps[t] = filter[t * patch];
  SPARSAL_UNROLL for (int y = 0; y < kRows + Taps - 1; ++y) {
    const Vec<T> row = load(window + y * width);
    SPARSAL_UNROLL for (int t = 0; t < Taps; ++t) {
      if (y - t >= 0 && y - t < kRows) sum[y - t] = xsimd::fma(taps[t], row, sum[y - t]);
    }
  }
}

template <class T>
void correlate(const T* window, const WindowShape& shape, const T* filter, Index span, T* out) {
  const Index patch = shape.patch;
  const Index width = shape.width;
  for (Index y = 0; y < span; y += kRows) {
    for (Index x = 0; x < span; x += kLanes<T>) {
      Vec<T> sum[kRows];
      SPARSAL_UNROLL for (auto& part : sum) part = T(0);
      for (Index c = 0; c < shape.channels; ++c) {
        const T* plane = window + c * shape.plane_stride + y * width + x;
        const T* taps = filter + c * patch * patch;
        Index row = 0;
        for (; row + 4 <= patch; row += 4) {
          for (Index col = 0; col < patch; ++col) {
            add_taps<4>(plane + row * width + col, width, taps + row * patch + col, patch, sum);
          }
        }
        for (; row < patch; ++row) {
          for (Index col = 0; col < patch; ++col) {
            add_taps<1>(plane + row * width + col, width, taps + row * patch + col, patch, sum);
          }
        }
      }
      SPARSAL_UNROLL for (int r = 0; r < kRows; ++r) store(out + (y + r) * width + x, sum[r]);
    }
  }
}

}  // namespace

const PatchKernels<float> patches32{pixel_products<float>, box_sums<float>, correlate<float>};
const PatchKernels<double> patches64{pixel_products<double>, box_sums<double>, correlate<double>};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
