#include "kernels/channels.hpp"

#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

constexpr Index kWidth = kLanes<float>;
constexpr float kPowerFit[] = {0.42274192F,  -0.90071426F, 1.10847411F,
                               -0.94356229F, 1.36548024F,  0.03336555F};

void split_triples(const float* triples, Index count, float* const* planes) {
  float* const first = planes[0];
  float* const second = planes[1];
  float* const third = planes[2];
#pragma omp simd
  for (Index i = 0; i < count; ++i) {
    first[i] = triples[3 * i];
    second[i] = triples[3 * i + 1];
    third[i] = triples[3 * i + 2];
  }
}

void join_triples(const float* const* planes, Index count, float* triples) {
  const float* const first = planes[0];
  const float* const second = planes[1];
  const float* const third = planes[2];
#pragma omp simd
  for (Index i = 0; i < count; ++i) {
    triples[3 * i] = first[i];
    triples[3 * i + 1] = second[i];
    triples[3 * i + 2] = third[i];
  }
}

// sRGB's curve to within 1e-6: base^2.4 is base² · s^0.8 for s = √base, by a least-squares fit.
XSIMD_INLINE Vec<float> linear_light(Vec<float> value) {
  const Vec<float> base = (value + 0.055F) * (1 / 1.055F);
  const Vec<float> s = xsimd::sqrt(base);
  Vec<float> fit(-0.08578623F);
  for (const float term : kPowerFit) fit = xsimd::fma(fit, s, Vec<float>(term));
  return xsimd::select(value > 0.04045F, base * base * fit, value * (1 / 12.92F));
}

// Newton's steps to t^(−1/3) need no division. They start from a third of the exponent's bits.
XSIMD_INLINE Vec<float> lab_curve(Vec<float> t) {
  const Vec<float> bits = xsimd::to_float(xsimd::bitwise_cast<std::int32_t>(t));
  Vec<float> y = xsimd::bitwise_cast<float>(0x54a20000 - xsimd::to_int(bits * (1.0F / 3)));
  for (int step = 0; step < 3; ++step) y *= 4.0F / 3 - (1.0F / 3) * t * y * (y * y);
  return xsimd::select(t > 216.0F / 24389, t * y * y, t * (841.0F / 108) + 4.0F / 29);
}

// Converts whole vectors. The two loops each keep their chains of dependent steps short.
void vectors_to_lab(float* const* planes, Index count) {
  for (int c = 0; c < 3; ++c) {
    for (Index i = 0; i < count; i += kWidth)
      store(planes[c] + i, linear_light(load(planes[c] + i)));
  }
  for (Index i = 0; i < count; i += kWidth) {
    // X, Y and Z over the white point's, written so that a grey has a* = b* = 0 exactly.
    const Vec<float> green = load(planes[1] + i);
    const Vec<float> red = load(planes[0] + i) - green;
    const Vec<float> blue = load(planes[2] + i) - green;
    const Vec<float> x = lab_curve(green + 0.4339499F * red + 0.1898403F * blue);
    const Vec<float> y = lab_curve(green + 0.2126729F * red + 0.0721750F * blue);
    const Vec<float> z = lab_curve(green + 0.0177566F * red + 0.8727755F * blue);
    store(planes[0] + i, 116.0F * y - 16.0F);
    store(planes[1] + i, 500.0F * (x - y));
    store(planes[2] + i, 200.0F * (y - z));
  }
}

void to_lab(float* const* planes, Index count) {
  const Index whole = count / kWidth * kWidth;
  vectors_to_lab(planes, whole);
  float tail[3][kWidth] = {};
  float* const tails[] = {tail[0], tail[1], tail[2]};
  for (int c = 0; c < 3; ++c) {
    for (Index i = whole; i < count; ++i) tail[c][i - whole] = planes[c][i];
  }
  vectors_to_lab(tails, kWidth);
  for (int c = 0; c < 3; ++c) {
    for (Index i = whole; i < count; ++i) planes[c][i] = tail[c][i - whole];
  }
}

void append_digit(const float* values, Index count, float low, float scale, int levels,
                  std::int32_t* bins) {
  const auto top = static_cast<float>(levels - 1);
#pragma omp simd
  for (Index i = 0; i < count; ++i) {
    const float digit = lesser(greater(0.0F, (values[i] - low) * scale), top);  // NaN gives 0.
    bins[i] = bins[i] * levels + static_cast<std::int32_t>(digit);
  }
}

}  // namespace

const ChannelKernels channels{split_triples, join_triples, to_lab, append_digit};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
