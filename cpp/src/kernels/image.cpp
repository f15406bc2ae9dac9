#include "kernels/image.hpp"

#include "kernels/prefetch.hpp"
#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

constexpr Index kWidth = kLanes<float>;

// byte / 255 to the last bit, without a division: an image has the same bits as uint8 and float.
void from_bytes(const std::uint8_t* in, Index count, float* out) {
#pragma omp simd
  for (Index i = 0; i < count; ++i) {
    const auto value = static_cast<float>(in[i]);
    const float rest = value * static_cast<float>(1.0 / 255 - 1.0 / 256);
    out[i] = value * (1.0F / 256) + rest;
  }
}

// Each word holds four bytes. They are masked where they stand, and put in order only at the end.
void mix_byte_block(const std::uint8_t* rows, Index stride, const float* weights, Index taps,
                    float* out) {
  using Words = Vec<std::int32_t>;
  constexpr int kParts = 2;
  constexpr Index kBytesAhead = 256;
  Vec<float> sums[kParts][4];
  SPARSAL_UNROLL for (int i = 0; i < 4 * kParts; ++i) sums[i / 4][i % 4] = 0.0F;
  for (Index t = 0; t < taps; ++t) {
    const Vec<float> weight(weights[t]);
    SPARSAL_UNROLL for (int part = 0; part < kParts; ++part) {
      const auto words = xsimd::bitwise_cast<std::uint32_t>(load(rows + 4 * kWidth * part));
      const Vec<std::uint32_t> bytes[] = {words & 0xFFU, words & 0xFF00U, words & 0xFF0000U,
                                          words >> 24};
      SPARSAL_UNROLL for (int b = 0; b < 4; ++b) {
        const Words level = xsimd::bitwise_cast<std::int32_t>(bytes[b]);
        sums[part][b] = xsimd::fma(weight, xsimd::to_float(level), sums[part][b]);
      }
    }
    prefetch<Cache::first>(rows + kBytesAhead);  // The CPU cannot follow so many rows by itself.
    rows += stride;
  }
  SPARSAL_UNROLL for (int part = 0; part < kParts; ++part) {
    const Vec<float>* sum = sums[part];
    const Vec<float> second = sum[1] * 0x1p-8F;
    const Vec<float> third = sum[2] * 0x1p-16F;
    const Vec<float> even[] = {xsimd::zip_lo(sum[0], third), xsimd::zip_hi(sum[0], third)};
    const Vec<float> odd[] = {xsimd::zip_lo(second, sum[3]), xsimd::zip_hi(second, sum[3])};
    SPARSAL_UNROLL for (int half = 0; half < 2; ++half, out += 2 * kWidth) {
      store(out, xsimd::zip_lo(even[half], odd[half]));
      store(out + kWidth, xsimd::zip_hi(even[half], odd[half]));
    }
  }
}

void mix_byte_rows(const std::uint8_t* rows, Index stride, const float* weights, Index taps,
                   Index width, float* out) {
  constexpr Index kBlock = 8 * kWidth;
  static_assert(kBlock <= kByteBlock);
  for (Index x = 0; x < width; x += kBlock) {
    const Index start = lesser(x, width - kBlock);
    mix_byte_block(rows + start, stride, weights, taps, out + start);
  }
}

// 255 · (byte / 255) is the byte again, exactly.
void add_levels(const float* row, float weight, Index width, float* sum) {
  for (Index x = 0; x < width; x += kWidth) {
    store(sum + x, xsimd::fma(Vec<float>(weight), 255.0F * load(row + x), load(sum + x)));
  }
}

template <int Vectors>
void mix_block(const float* rows, Index stride, const float* weights, Index taps, float* out) {
  Vec<float> sum[Vectors];
  for (auto& part : sum) part = 0.0F;
  for (Index t = 0; t < taps; ++t) {
    for (int v = 0; v < Vectors; ++v) {
      sum[v] = xsimd::fma(Vec<float>(weights[t]), load(rows + t * stride + v * kWidth), sum[v]);
    }
  }
  for (int v = 0; v < Vectors; ++v) store(out + v * kWidth, sum[v]);
}

void mix_rows(const float* rows, Index stride, const float* weights, Index taps, Index width,
              float* out) {
  if (width < kWidth) {
    for (Index x = 0; x < width; ++x) {
      float sum = 0;
      for (Index t = 0; t < taps; ++t) sum += weights[t] * rows[t * stride + x];
      out[x] = sum;
    }
    return;
  }
  Index x = 0;
  for (; x + 4 * kWidth <= width; x += 4 * kWidth) {
    mix_block<4>(rows + x, stride, weights, taps, out + x);
  }
  for (; x < width; x += kWidth) {
    const Index start = lesser(x, width - kWidth);
    mix_block<1>(rows + start, stride, weights, taps, out + start);
  }
}

void resample(const float* in, const Taps& taps, float* out) {
  if (taps.count == 2) {  // Every enlargement.
    for (Index i = 0; i < taps.outputs; ++i) {
      const float* source = in + taps.first[i];
      out[i] = taps.weights[2 * i] * source[0] + taps.weights[2 * i + 1] * source[1];
    }
    return;
  }
  for (Index i = 0; i < taps.outputs; ++i) {
    float sum = 0;
    for (Index t = 0; t < taps.count; ++t) {
      sum += taps.weights[i * taps.count + t] * in[taps.first[i] + t];
    }
    out[i] = sum;
  }
}

// With a Count of 0, any number of taps.
template <int Count>
void resample_pixels(const float* in, const Taps taps, float* const* planes) {
  const Index count = Count > 0 ? Count : taps.count;
  float* const out[] = {planes[0], planes[1], planes[2]};
  using Pixel = xsimd::make_sized_batch_t<float, 4>;
  for (Index i = 0; i < taps.outputs; ++i) {
    const float* source = in + 3 * Index{taps.first[i]};
    Pixel sum(0.0F);
    for (Index t = 0; t < count; ++t) {
      sum += Pixel(taps.weights[i * count + t]) * Pixel::load_unaligned(source + 3 * t);
    }
    float pixel[4];
    sum.store_unaligned(pixel);
    for (int channel = 0; channel < 3; ++channel) out[channel][i] = pixel[channel];
  }
}

void resample_rgb(const float* in, const Taps& taps, float* const* out) {
  using Resample = void (*)(const float*, Taps, float* const*);
  constexpr Resample kUnrolled[] = {resample_pixels<0>, resample_pixels<1>, resample_pixels<2>,
                                    resample_pixels<3>, resample_pixels<4>, resample_pixels<5>,
                                    resample_pixels<6>};
  kUnrolled[taps.count <= 6 ? taps.count : 0](in, taps, out);
}

void widen_range(const float* values, Index count, float* range) {
  Vec<float> low(range[0]);
  Vec<float> high(range[1]);
  Index i = 0;
  for (; i + kWidth <= count; i += kWidth) {
    low = xsimd::min(low, load(values + i));
    high = xsimd::max(high, load(values + i));
  }
  range[0] = xsimd::reduce_min(low);
  range[1] = xsimd::reduce_max(high);
  for (; i < count; ++i) {
    range[0] = lesser(range[0], values[i]);
    range[1] = greater(range[1], values[i]);
  }
}

void rescale(float* values, Index count, float low, float span) {
#pragma omp simd
  for (Index i = 0; i < count; ++i) values[i] = (values[i] - low) / span;
}

float distance(const float* a, const float* b, Index count) {
  Vec<float> sums(0.0F);
  Index i = 0;
  for (; i + kWidth <= count; i += kWidth) sums += xsimd::abs(load(a + i) - load(b + i));
  float sum = xsimd::reduce_add(sums);
  for (; i < count; ++i) sum += greater(a[i] - b[i], b[i] - a[i]);
  return sum;
}

}  // namespace

const ImageKernels image{from_bytes,   mix_byte_rows, add_levels, mix_rows, resample,
                         resample_rgb, widen_range,   rescale,    distance};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
