#include "sparsal/overlay.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "image/resize.hpp"
#include "kernels/image.hpp"
#include "kernels/overlay.hpp"
#include "runtime/parallel.hpp"
#include "runtime/require.hpp"

namespace sparsal {
namespace {

// Every fifth colour of "inferno", by Nathaniel Smith and Stéfan van der Walt (CC0), as 0xRRGGBB.
constexpr int kColorStep = 5;
constexpr std::array<std::uint32_t, 52> kInferno = {
    0x000004, 0x02020C, 0x050417, 0x0A0722, 0x10092D, 0x160B39, 0x1E0C45, 0x260C51, 0x2F0A5B,
    0x380962, 0x400A67, 0x490B6A, 0x510E6C, 0x59106E, 0x61136E, 0x69166E, 0x71196E, 0x781C6D,
    0x801F6C, 0x88226A, 0x902568, 0x982766, 0xA02A63, 0xA82E5F, 0xB0315B, 0xB73557, 0xBF3952,
    0xC63D4D, 0xCC4248, 0xD34743, 0xD94D3D, 0xDF5337, 0xE45A31, 0xE9612B, 0xED6925, 0xF1711F,
    0xF47918, 0xF78212, 0xF98B0B, 0xFA9407, 0xFB9D07, 0xFCA60C, 0xFCB014, 0xFBBA1F, 0xFAC42A,
    0xF8CD37, 0xF6D746, 0xF4E156, 0xF2EA69, 0xF2F27D, 0xF5F992, 0xFCFFA4};

// What each level adds to a pixel, with a half for rounding.
Matrix<float> tints(float opacity, ChannelOrder order) {
  Matrix<float> table(256, 4, 0.0F);
  for (int level = 0; level < 256; ++level) {
    const int below = std::min(level, 254) / kColorStep;
    const float past = static_cast<float>(level - below * kColorStep) / kColorStep;
    for (int c = 0; c < 3; ++c) {
      const int shift = 8 * (order == ChannelOrder::rgb ? 2 - c : c);
      const auto channel = [&](int i) { return static_cast<float>(kInferno[i] >> shift & 0xFFU); };
      table(level, c) = opacity * ((1 - past) * channel(below) + past * channel(below + 1)) + 0.5F;
    }
  }
  return table;
}

std::array<float, 2> finite_range(MapView map) {
  constexpr float kLargest = std::numeric_limits<float>::max();
  std::array<float, 2> range{kLargest, -kLargest};
  int others = 0;
  for (Index y = 0; y < map.rows; ++y) {
    const float* row = &map(y, 0);
    for (Index x = 0; x < map.cols; ++x)
      others |= static_cast<int>(!(std::abs(row[x]) <= kLargest));
    kernels::image().widen_range(row, map.cols, range.data());
  }
  require(others == 0, "saliency_map holds NaN or infinity");
  return range;
}

void read_rgb_row(const ImageView& image, Index y, float* rgb) {
  read_row(image, y, rgb);
  if (color_channels(image) == 3) return;
  for (Index x = image.width - 1; x >= 0; --x) std::fill_n(rgb + 3 * x, 3, float{rgb[x]});
}

}  // namespace

Matrix<std::uint8_t> overlay(const ImageView& image, MapView map, const OverlayOptions& options,
                             const Execution& execution) {
  validate(image);
  require(map.rows > 0 && map.cols > 0, "saliency_map is empty");
  require_between("opacity", options.opacity, 0, 1);
  Map fitted;
  if (map.rows != image.height || map.cols != image.width || map.col_stride != 1) {
    fitted = resize(Map(map), image.size(), execution);
    map = fitted;
  }
  const auto [low, high] = finite_range(map);
  const Matrix<float> table = tints(options.opacity, image.order);
  kernels::HeatColors colors{table.data(), 0, 255, 255 * (1 - options.opacity)};
  if (options.stretch) {
    colors.low = low;
    colors.scale = high > low ? 255 / (high - low) : 0;
  }
  Matrix<std::uint8_t> result(image.height, 3 * image.width);
  parallel_ranges(image.height, 64, execution, [&](Index begin, Index end, int) {
    Buffer<float> rgb(result.cols);
    Buffer<float> scratch(result.cols + 1);
    for (Index y = begin; y < end; ++y) {
      read_rgb_row(image, y, rgb.data());
      kernels::overlay().blend_row(rgb.data(), &map(y, 0), image.width, colors, scratch.data(),
                                   result.row(y));
    }
  });
  return result;
}

}  // namespace sparsal
