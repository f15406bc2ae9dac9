#include "kernels/overlay.hpp"

#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

void blend_row(const float* rgb, const float* values, Index width, const HeatColors& colors,
               float* scratch, std::uint8_t* out) {
  using Pixel = xsimd::make_sized_batch_t<float, 4>;
  const auto [tints, low, scale, image_weight] = colors;
  for (Index x = 0; x < width; ++x) {
    const float level = greater(0.0F, lesser(255.0F, (values[x] - low) * scale + 0.5F));
    Pixel::load_unaligned(tints + 4 * static_cast<Index>(level)).store_unaligned(scratch + 3 * x);
  }
  const float weight = image_weight;
#pragma omp simd
  for (Index i = 0; i < 3 * width; ++i) {
    out[i] = static_cast<std::uint8_t>(static_cast<std::int32_t>(weight * rgb[i] + scratch[i]));
  }
}

}  // namespace

const OverlayKernels overlay{blend_row};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
