// Pixels in the caller's memory.
#pragma once

#include <cstdint>
#include <type_traits>

#include "sparsal/array.hpp"

namespace sparsal {

/// Larger images are refused.
inline constexpr Index kMaxPixels = 500'000'000;

/// Integers span their whole range; floating-point samples lie in [0, 1].
enum class SampleType { uint8, uint16, float32, float64 };

enum class ChannelOrder { rgb, bgr };

struct Size {
  Index width = 0;
  Index height = 0;
};

/// Grey (1 channel), grey and alpha (2), colour (3), or colour and alpha (4). Alpha is not
/// premultiplied, and the image is composited over white. Strides count bytes and may be negative.
struct ImageView {
  const void* data = nullptr;
  SampleType type = SampleType::uint8;
  Index width = 0;
  Index height = 0;
  int channels = 3;
  ChannelOrder order = ChannelOrder::rgb;
  Index row_stride = 0;
  Index pixel_stride = 0;
  Index channel_stride = 0;

  ImageView() = default;

  /// Interleaved samples. A `row_bytes` of 0 means that rows have no padding. For a cv::Mat:
  /// `ImageView(mat.ptr<uchar>(), mat.cols, mat.rows, 3, mat.step, ChannelOrder::bgr)`.
  template <class Sample>
  ImageView(const Sample* samples, Index width, Index height, int channels, Index row_bytes = 0,
            ChannelOrder order = ChannelOrder::rgb)
      : data(samples),
        type(type_of<Sample>()),
        width(width),
        height(height),
        channels(channels),
        order(order),
        row_stride(row_bytes != 0 ? row_bytes : width * channels * Index{sizeof(Sample)}),
        pixel_stride(channels * Index{sizeof(Sample)}),
        channel_stride(sizeof(Sample)) {}

  Size size() const { return {width, height}; }

 private:
  template <class Sample>
  static constexpr SampleType type_of() {
    if constexpr (std::is_same_v<Sample, std::uint8_t>) {
      return SampleType::uint8;
    } else if constexpr (std::is_same_v<Sample, std::uint16_t>) {
      return SampleType::uint16;
    } else if constexpr (std::is_same_v<Sample, float>) {
      return SampleType::float32;
    } else {
      static_assert(std::is_same_v<Sample, double>, "samples are uint8, uint16, float or double");
      return SampleType::float64;
    }
  }
};

}  // namespace sparsal
