#include "kernels/regions.hpp"

#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

constexpr Index kWidth = kLanes<float>;

Summary summarize(const float* values, Index count) {
  Summary summary{values[0], values[0], 0};
  Index i = 0;
  if (count >= kWidth) {
    Vec<float> low(values[0]);
    Vec<float> high(values[0]);
    Vec<float> sum(0.0F);
    for (; i + kWidth <= count; i += kWidth) {
      low = xsimd::min(low, load(values + i));
      high = xsimd::max(high, load(values + i));
      sum += load(values + i);
    }
    summary = {xsimd::reduce_min(low), xsimd::reduce_max(high), xsimd::reduce_add(sum)};
  }
  for (; i < count; ++i) {
    summary = {lesser(summary.low, values[i]), greater(summary.high, values[i]),
               summary.sum + values[i]};
  }
  return summary;
}

Index find_edges(const float* values, Index count, float threshold, std::int32_t* edges) {
  Index found = 0;  // Odd inside a run.
  for (Index start = 0; start < count; start += kWidth) {
    if (start + kWidth <= count) {
      const auto above = load(values + start) > threshold;
      if (found % 2 == 0 ? xsimd::none(above) : xsimd::all(above)) continue;
    }
    for (Index x = start; x < lesser(start + kWidth, count); ++x) {
      edges[found] = static_cast<std::int32_t>(x);
      found += static_cast<Index>((found % 2 != 0) != (values[x] > threshold));
    }
  }
  if (found % 2 == 1) edges[found++] = static_cast<std::int32_t>(count);
  return found;
}

}  // namespace

const RegionKernels regions{summarize, find_edges};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
