#include "kernels/channels.hpp"

#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

constexpr Index kWidth = kLanes<float>;
constexpr Index kChunk = 2048;  // Masks that stay in the first cache while each bit is visited.

XSIMD_INLINE Vec<float> linear_light(Vec<float> value) {
  const Vec<float> base = (xsimd::max(value, Vec<float>(0.0F)) + 0.055F) * (1 / 1.055F);
  return xsimd::select(value > 0.04045F, xsimd::exp(2.4F * xsimd::log(base)), value * (1 / 12.92F));
}

XSIMD_INLINE Vec<float> lab_curve(Vec<float> t) {
  return xsimd::select(t > 216.0F / 24389, xsimd::cbrt(t), t * (841.0F / 108) + 4.0F / 29);
}

void to_lab(const float* const* rgb, Index count, float* const* lab) {
  constexpr Index kBlock = 256;
  float block[3][kBlock] = {};
  for (Index start = 0; start < count; start += kBlock) {
    const Index size = lesser(kBlock, count - start);
    for (int c = 0; c < 3; ++c) {
      for (Index i = 0; i < size; ++i) block[c][i] = rgb[c][start + i];
      for (Index i = 0; i < size; i += kWidth)
        store(block[c] + i, linear_light(load(block[c] + i)));
    }
    for (Index i = 0; i < size; i += kWidth) {
      // X, Y and Z over the white point's, written so that a grey has a* = b* = 0 exactly.
      const Vec<float> green = load(block[1] + i);
      const Vec<float> red = load(block[0] + i) - green;
      const Vec<float> blue = load(block[2] + i) - green;
      const Vec<float> x = lab_curve(green + 0.4339499F * red + 0.1898403F * blue);
      const Vec<float> y = lab_curve(green + 0.2126729F * red + 0.0721750F * blue);
      const Vec<float> z = lab_curve(green + 0.0177566F * red + 0.8727755F * blue);
      store(block[0] + i, 116.0F * y - 16.0F);
      store(block[1] + i, 500.0F * (x - y));
      store(block[2] + i, 200.0F * (y - z));
    }
    for (int c = 0; c < 3; ++c) {
      for (Index i = 0; i < size; ++i) lab[c][start + i] = block[c][i];
    }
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

void merge_masks(const std::uint32_t* masks, Index stride, Index taps, Index count,
                 std::uint32_t* out) {
  Index x = 0;
  for (; x + kWidth <= count; x += kWidth) {
    Vec<std::uint32_t> merged(0U);
    for (Index t = 0; t < taps; ++t) merged |= load(masks + t * stride + x);
    store(out + x, merged);
  }
  for (; x < count; ++x) {
    std::uint32_t merged = 0;
    for (Index t = 0; t < taps; ++t) merged |= masks[t * stride + x];
    out[x] = merged;
  }
}

void count_bits(const std::uint32_t* masks, Index count, int bits, Index* totals) {
  for (Index start = 0; start < count; start += kChunk) {
    const Index end = lesser(start + kChunk, count);
    // Bits b and b + 16 are counted together, in the two halves of a word.
    for (int bit = 0; bit < lesser(bits, 16); ++bit) {
      std::uint32_t pair = 0;
      for (Index x = start; x < end; ++x) pair += (masks[x] >> bit) & 0x10001U;
      totals[bit] += pair & 0xffffU;
      if (bit + 16 < bits) totals[bit + 16] += pair >> 16U;
    }
  }
}

void weigh_bits(const std::uint32_t* masks, Index count, int bits, const float* weights,
                float* sums) {
  constexpr Index kVectors = 4;
  Index x = 0;
  for (; x + kVectors * kWidth <= count; x += kVectors * kWidth) {
    Vec<float> sum[kVectors];
    for (Index v = 0; v < kVectors; ++v) sum[v] = load(sums + x + v * kWidth);
    for (int bit = 0; bit < bits; ++bit) {
      for (Index v = 0; v < kVectors; ++v) {
        const auto unset = (load(masks + x + v * kWidth) & (1U << bit)) == 0U;
        sum[v] += xsimd::select(xsimd::batch_bool_cast<float>(unset), Vec<float>(0.0F),
                                Vec<float>(weights[bit]));
      }
    }
    for (Index v = 0; v < kVectors; ++v) store(sums + x + v * kWidth, sum[v]);
  }
  for (; x < count; ++x) {
    for (int bit = 0; bit < bits; ++bit) sums[x] += weights[bit] * ((masks[x] >> bit) & 1U);
  }
}

}  // namespace

const ChannelKernels channels{to_lab, append_digit, merge_masks, count_bits, weigh_bits};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
