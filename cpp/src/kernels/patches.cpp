#include "kernels/patches.hpp"

#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

// out[i] = Σₜ term(i + t·stride) for t < count.
template <class Term>
XSIMD_INLINE void sum_terms(Index length, Index count, Index stride, float* out, Term add) {
  for (Index i = 0; i < length; i += 4 * kLanes<float>) {
    Vec<float> sum[4] = {0.0F, 0.0F, 0.0F, 0.0F};
    for (Index t = 0, at = i; t < count; ++t, at += stride) {
      SPARSAL_UNROLL for (int v = 0; v < 4; ++v) sum[v] = add(sum[v], at + v * kLanes<float>);
    }
    SPARSAL_UNROLL for (int v = 0; v < 4; ++v) store(out + i + v * kLanes<float>, sum[v]);
  }
}

void pixel_products(const float* a, const float* b, const WindowShape& shape, Index length,
                    float* out) {
  sum_terms(length, shape.channels, shape.plane_stride, out,
            [=](Vec<float> sum, Index at) { return xsimd::fma(load(a + at), load(b + at), sum); });
}

void box_sums(const float* plane, const WindowShape& shape, Index step, Index rows, float* out) {
  const auto sum_of = [](const float* in) {
    return [in](Vec<float> sum, Index at) { return sum + load(in + at); };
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

// A row's last vector may write past it, where the next row or the zeros then go.
void copy_patch(const double* window, const WindowShape& shape, double* out) {
  const Index patch = shape.patch;
  for (Index c = 0; c < shape.channels; ++c) {
    for (Index y = 0; y < patch; ++y, out += patch) {
      const double* row = window + c * shape.plane_stride + y * shape.width;
      for (Index x = 0; x < patch; x += kLanes<double>) store(out + x, load(row + x));
    }
  }
  store(out, Vec<double>(0.0));
}

void row_products(const double* left, const double* right, Index count, Index length, double* out,
                  Index out_stride) {
  constexpr int kRight = kRegisters / 8;
  constexpr int kSums = kRowsTogether * kRight;
  for (Index j = 0; j < count; j += kRight, right += kRight * length) {
    Vec<double> sum[kSums];
    SPARSAL_UNROLL for (auto& part : sum) part = 0.0;
    for (Index d = 0; d < length; d += kLanes<double>) {
      SPARSAL_UNROLL for (int s = 0; s < kSums; ++s) {
        sum[s] = xsimd::fma(load(left + s / kRight * length + d),
                            load(right + s % kRight * length + d), sum[s]);
      }
    }
    double totals[kSums];
    SPARSAL_UNROLL for (int s = 0; s < kSums; s += kLanes<double>) {
      store(totals + s, xsimd::haddp(sum + s));
    }
    SPARSAL_UNROLL for (int s = 0; s < kSums; ++s) {
      out[s / kRight * out_stride + j + s % kRight] = totals[s];
    }
  }
}

constexpr int kRows = 6;

// Adds `Taps` rows of one column of the filter. Each row of the window is loaded once for them all.
template <int Taps>
XSIMD_INLINE void add_taps(const double* window, Index width, const double* filter, Index patch,
                           Vec<double> (&sum)[kRows]) {
  Vec<double> taps[Taps];
  SPARSAL_UNROLL for (int t = 0; t < Taps; ++t) taps[t] = filter[t * patch];
  SPARSAL_UNROLL for (int y = 0; y < kRows + Taps - 1; ++y) {
    const Vec<double> row = load(window + y * width);
    SPARSAL_UNROLL for (int t = 0; t < Taps; ++t) {
      if (y - t >= 0 && y - t < kRows) sum[y - t] = xsimd::fma(taps[t], row, sum[y - t]);
    }
  }
}

// One position, for a patch whose rows are whole vectors.
double correlate_at(const double* window, const WindowShape& shape, const double* filter) {
  const Index patch = shape.patch;
  Vec<double> sum[2] = {0.0, 0.0};
  for (Index c = 0; c < shape.channels; ++c, window += shape.plane_stride) {
    for (Index x = 0; x < patch; x += kLanes<double>) {
      for (Index y = 0; y < patch; y += 2) {
        SPARSAL_UNROLL for (int r = 0; r < 2; ++r) {
          sum[r] = xsimd::fma(load(window + (y + r) * shape.width + x),
                              load(filter + (c * patch + y + r) * patch + x), sum[r]);
        }
      }
    }
  }
  return xsimd::reduce_add(sum[0] + sum[1]);
}

void correlate(const double* window, const WindowShape& shape, const double* filter, Index span,
               double* out) {
  const Index patch = shape.patch;
  const Index width = shape.width;
  // A span is odd, and its last column would often take a vector to itself.
  const bool last_apart = span % kLanes<double> == 1 && patch % kLanes<double> == 0;
  for (Index y = 0; y < span; y += kRows) {
    for (Index x = 0; x < span - (last_apart ? 1 : 0); x += kLanes<double>) {
      Vec<double> sum[kRows];
      SPARSAL_UNROLL for (auto& part : sum) part = 0.0;
      for (Index c = 0; c < shape.channels; ++c) {
        const double* plane = window + c * shape.plane_stride + y * width + x;
        const double* taps = filter + c * patch * patch;
        Index row = 0;
        const auto add_rows = [&](auto count) {
          for (; row + count <= patch; row += count) {
            for (Index col = 0; col < patch; ++col) {
              add_taps<count>(plane + row * width + col, width, taps + row * patch + col, patch,
                              sum);
            }
          }
        };
        add_rows(std::integral_constant<int, 8>());
        add_rows(std::integral_constant<int, 4>());
        add_rows(std::integral_constant<int, 1>());
      }
      SPARSAL_UNROLL for (int r = 0; r < kRows; ++r) store(out + (y + r) * width + x, sum[r]);
    }
  }
  for (Index y = 0, at = span - 1; last_apart && y < span; ++y, at += width) {
    out[at] = correlate_at(window + at, shape, filter);
  }
}

}  // namespace

const PatchKernels patches{pixel_products, box_sums, copy_patch, row_products, correlate};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
