// Row operations behind resizing and blurring.
#pragma once

#include <cstdint>

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

inline constexpr Index kByteBlock = 128;

/// out[i] = Σₜ weights[i·count + t] · in[first[i] + t], for i in [0, outputs).
struct Taps {
  const std::int32_t* first;
  const float* weights;
  Index count;
  Index outputs;
};

struct ImageKernels {
  /// out = in / 255.
  void (*from_bytes)(const std::uint8_t* in, Index count, float* out);
  /// `mix_rows` of bytes, for a width of at least kByteBlock.
  void (*mix_byte_rows)(const std::uint8_t* rows, Index stride, const float* weights, Index taps,
                        Index width, float* out);
  /// sum += weight · 255 · row, with the bits of `mix_byte_rows`. Both need 16 floats to spare.
  void (*add_levels)(const float* row, float weight, Index width, float* sum);
  /// out[x] = Σₜ weights[t] · rows[t·stride + x]. A stride of 1 makes it a correlation along a row.
  void (*mix_rows)(const float* rows, Index stride, const float* weights, Index taps, Index width,
                   float* out);
  void (*resample)(const float* in, const Taps& taps, float* out);
  /// From interleaved triples, with one more float readable at the end, to three planes.
  void (*resample_rgb)(const float* in, const Taps& taps, float* const* out);
  /// Widens [range[0], range[1]] to hold the values.
  void (*widen_range)(const float* values, Index count, float* range);
  /// values = (values − low) / span.
  void (*rescale)(float* values, Index count, float low, float span);
  /// Σ |a − b|.
  float (*distance)(const float* a, const float* b, Index count);
};

SPARSAL_KERNEL_TABLE(ImageKernels, image)

}  // namespace sparsal::kernels
