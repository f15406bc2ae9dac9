// Fourier transforms of one signal in each lane of a vector. Only kernel sources include this.
#pragma once

#include "kernels/gabor.hpp"
#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {

struct Complex {
  Vec<float> re;
  Vec<float> im;
};

XSIMD_INLINE Complex operator+(Complex a, Complex b) { return {a.re + b.re, a.im + b.im}; }
XSIMD_INLINE Complex operator-(Complex a, Complex b) { return {a.re - b.re, a.im - b.im}; }
XSIMD_INLINE Complex operator*(Vec<float> a, Complex b) { return {a * b.re, a * b.im}; }
XSIMD_INLINE Complex times_minus_i(Complex a) { return {a.im, -a.re}; }

/// The transform of 2, 3, 4 or 5 values, in place.
template <int Radix>
XSIMD_INLINE void butterfly(Complex* x) {
  const Complex first = x[0];
  if constexpr (Radix == 2) {
    x[0] = first + x[1];
    x[1] = first - x[1];
  } else if constexpr (Radix == 3) {
    const Complex sum = x[1] + x[2];
    const Complex even = first - 0.5F * sum;
    const Complex odd = times_minus_i(0.8660254038F * (x[1] - x[2]));
    x[0] = first + sum;
    x[1] = even + odd;
    x[2] = even - odd;
  } else if constexpr (Radix == 4) {
    const Complex even[] = {first + x[2], first - x[2]};
    const Complex odd[] = {x[1] + x[3], times_minus_i(x[1] - x[3])};
    for (int k = 0; k < 2; ++k) {
      x[k] = even[k] + odd[k];
      x[k + 2] = even[k] - odd[k];
    }
  } else {
    constexpr float kCos[] = {0.3090169944F, -0.8090169944F};  // Of one and two fifths of a turn.
    constexpr float kSin[] = {0.9510565163F, 0.5877852523F};
    const Complex sum[] = {x[1] + x[4], x[2] + x[3]};
    const Complex gap[] = {x[1] - x[4], x[2] - x[3]};
    const Complex odd[] = {kSin[0] * gap[0] + kSin[1] * gap[1],
                           kSin[1] * gap[0] - kSin[0] * gap[1]};
    x[0] = first + sum[0] + sum[1];
    for (int k = 0; k < 2; ++k) {
      const Complex even = first + kCos[k] * sum[0] + kCos[1 - k] * sum[1];
      x[1 + k] = even + times_minus_i(odd[k]);
      x[4 - k] = even - times_minus_i(odd[k]);
    }
  }
}

/// Joins each `Radix` neighbouring transforms of `length` into one.
template <int Radix>
void join_transforms(const FftPlan& plan, Index length, Complex* data) {
  const Index groups = plan.size / (Radix * length);
  for (Index j = 0; j < length; ++j) {
    Complex turn[Radix];
    for (int k = 1; k < Radix; ++k) {
      turn[k] = {plan.roots[2 * j * k * groups], plan.roots[2 * j * k * groups + 1]};
    }
    for (Complex* at = data + j; at < data + plan.size; at += Radix * length) {
      Complex x[Radix];
      for (int k = 0; k < Radix; ++k) {
        const Vec<float> re = at[k * length].re;
        const Vec<float> im = at[k * length].im;
        x[k] = k == 0 || j == 0
                   ? Complex{re, im}
                   : Complex{re * turn[k].re - im * turn[k].im, re * turn[k].im + im * turn[k].re};
      }
      butterfly<Radix>(x);
      for (int k = 0; k < Radix; ++k) {
        at[k * length].re = x[k].re;
        at[k * length].im = x[k].im;
      }
    }
  }
}

/// In place, by decimation in time: input i stands at plan.slots[i], and output k at k.
inline void fft(const FftPlan& plan, Complex* data) {
  const int* radix = plan.radices;
  for (Index length = 1; length < plan.size; length *= *radix++) {
    if (*radix == 2) join_transforms<2>(plan, length, data);
    if (*radix == 3) join_transforms<3>(plan, length, data);
    if (*radix == 4) join_transforms<4>(plan, length, data);
    if (*radix == 5) join_transforms<5>(plan, length, data);
  }
}

template <unsigned First>
struct EveryOther {
  static constexpr unsigned get(unsigned lane, unsigned /*lanes*/) { return 2 * lane + First; }
};

/// Transposes a square of vectors. At 16 lanes, xsimd's own moves one value at a time.
XSIMD_INLINE void transpose(Vec<float>* rows) {
  constexpr Index kCount = kLanes<float>;
  if constexpr (kCount < 16) {
    xsimd::transpose(rows, rows + kCount);
  } else {
    constexpr auto kEven = xsimd::make_batch_constant<std::uint32_t, EveryOther<0>>();
    constexpr auto kOdd = xsimd::make_batch_constant<std::uint32_t, EveryOther<1>>();
    for (Index round = 1; round < kCount; round *= 2) {
      Vec<float> odd[kCount / 2];
      for (Index i = 0; i < kCount / 2; ++i) {
        odd[i] = xsimd::shuffle(rows[2 * i], rows[2 * i + 1], kOdd);
        rows[i] = xsimd::shuffle(rows[2 * i], rows[2 * i + 1], kEven);
      }
      for (Index i = 0; i < kCount / 2; ++i) rows[kCount / 2 + i] = odd[i];
    }
  }
}

}  // namespace sparsal::kernels::SPARSAL_LEVEL
