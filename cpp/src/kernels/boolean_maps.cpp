#include "kernels/boolean_maps.hpp"

#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

constexpr Index kWidth = kLanes<float>;
constexpr Index kChunk = 2048;  // Masks that stay in the first cache while each bit is visited.

using Words = xsimd::make_sized_batch_t<std::uint64_t, 2>;
using Bytes = xsimd::make_sized_batch_t<std::uint8_t, 16>;

XSIMD_INLINE Bytes bytes_of(std::uint64_t word) {
  return xsimd::bitwise_cast<std::uint8_t>(Words(word));
}

bool flood_row(const std::uint64_t* ceiling, const std::uint64_t* beside, Index count, bool forward,
               std::uint64_t* row) {
  Bytes carried = bytes_of(0);
  Bytes changes = bytes_of(0);
  for (Index i = 0, x = forward ? 0 : count - 1; i < count; ++i, x += forward ? 1 : -1) {
    const Bytes old = bytes_of(row[x]);
    carried =
        xsimd::min(bytes_of(ceiling[x]), xsimd::max(carried, xsimd::max(old, bytes_of(beside[x]))));
    changes |= carried ^ old;
    row[x] = xsimd::bitwise_cast<std::uint64_t>(carried).first();
  }
  return xsimd::bitwise_cast<std::uint64_t>(changes).first() != 0;
}

void bits_between(const std::uint64_t* low, const std::uint64_t* high, unsigned byte, Index count,
                  std::uint32_t* masks) {
#pragma omp simd
  for (Index x = 0; x < count; ++x) {
    const auto from = static_cast<std::uint32_t>(low[x] >> (8 * byte)) & 31U;
    const auto to = static_cast<std::uint32_t>(high[x] >> (8 * byte)) & 31U;
    masks[x] = (1U << to) - (1U << from);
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

void count_bits(const std::uint32_t* masks, Index count, unsigned bits, Index* totals) {
  for (Index start = 0; start < count; start += kChunk) {
    const Index end = lesser(start + kChunk, count);
    // Bits b and b + 16 are counted together, in the two halves of a word.
    for (unsigned bit = 0; bit < lesser(bits, 16U); ++bit) {
      std::uint32_t pair = 0;
      for (Index x = start; x < end; ++x) pair += (masks[x] >> bit) & 0x10001U;
      totals[bit] += pair & 0xffffU;
      if (bit + 16 < bits) totals[bit + 16] += pair >> 16U;
    }
  }
}

void weigh_bits(const std::uint32_t* masks, Index count, unsigned bits, const float* weights,
                float* sums) {
  constexpr Index kVectors = 4;
  Index x = 0;
  for (; x + kVectors * kWidth <= count; x += kVectors * kWidth) {
    Vec<float> sum[kVectors];
    for (Index v = 0; v < kVectors; ++v) sum[v] = load(sums + x + v * kWidth);
    for (unsigned bit = 0; bit < bits; ++bit) {
      for (Index v = 0; v < kVectors; ++v) {
        const auto unset = (load(masks + x + v * kWidth) & (1U << bit)) == 0U;
        sum[v] += xsimd::select(xsimd::batch_bool_cast<float>(unset), Vec<float>(0.0F),
                                Vec<float>(weights[bit]));
      }
    }
    for (Index v = 0; v < kVectors; ++v) store(sums + x + v * kWidth, sum[v]);
  }
  for (; x < count; ++x) {
    for (unsigned bit = 0; bit < bits; ++bit) sums[x] += weights[bit] * ((masks[x] >> bit) & 1U);
  }
}

}  // namespace

const BooleanMapKernels boolean_maps{flood_row, bits_between, merge_masks, count_bits, weigh_bits};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
