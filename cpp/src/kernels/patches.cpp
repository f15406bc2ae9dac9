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
void box_products(const T* a, const T* b, const WindowShape& shape, Index length, T* scratch,
                  T* out) {
  const Index patch = shape.patch;
  const Index starts = length - (patch - 1) * shape.width;
  T* products = scratch;
  sum_terms(length, shape.channels, shape.plane_stride, products,
            [=](Vec<T> sum, Index at) { return xsimd::fma(load(a + at), load(b + at), sum); });
  // In place: each sum reads only at and after the place that it writes.
  const auto add = [=](Vec<T> sum, Index at) { return sum + load(products + at); };
  sum_terms(starts, patch, shape.width, products, add);
  sum_terms(starts, patch, 1, out, add);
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

const PatchKernels<float> patches32{box_products<float>, correlate<float>};
const PatchKernels<double> patches64{box_products<double>, correlate<double>};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
