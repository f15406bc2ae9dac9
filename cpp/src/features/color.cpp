#include "features/checks.hpp"
#include "image/resize.hpp"
#include "kernels/channels.hpp"
#include "runtime/parallel.hpp"

namespace sparsal {
namespace {

// In this form a grey pixel keeps its exact value.
float luma(float red, float green, float blue) {
  return green + 0.299F * (red - green) + 0.114F * (blue - green);
}

}  // namespace

Planes to_planes(const ImageView& image, const Execution& execution) {
  validate(image);
  return resize(image, image.size(), execution);
}

Map to_gray(const Planes& rgb) {
  require_pixels(rgb);
  Map gray(rgb[0].rows, rgb[0].cols);
  for (Index i = 0; i < gray.size(); ++i) {
    gray.values[i] = luma(rgb[0].values[i], rgb[1].values[i], rgb[2].values[i]);
  }
  return gray;
}

Map to_gray(const ImageView& image, const Execution& execution) {
  validate(image);
  Map gray(image.height, image.width);
  const int red = image.order == ChannelOrder::rgb ? 0 : 2;
  parallel_ranges(image.height, 64, execution, [&](Index begin, Index end, int) {
    Buffer<float> row(3 * image.width);
    for (Index y = begin; y < end; ++y) {
      if (color_channels(image) == 1) {
        read_row(image, y, gray.row(y));
        continue;
      }
      read_row(image, y, row.data());
      for (Index x = 0; x < image.width; ++x) {
        gray(y, x) = luma(row[3 * x + red], row[3 * x + 1], row[3 * x + 2 - red]);
      }
    }
  });
  return gray;
}

Planes to_lab(const Planes& rgb, const Execution& execution) {
  require_pixels(rgb);
  Planes lab;
  for (Map& plane : lab) plane = Map(rgb[0].rows, rgb[0].cols);
  parallel_ranges(rgb[0].size(), 1 << 14, execution, [&](Index begin, Index end, int) {
    const float* const in[] = {rgb[0].data() + begin, rgb[1].data() + begin, rgb[2].data() + begin};
    float* const out[] = {lab[0].data() + begin, lab[1].data() + begin, lab[2].data() + begin};
    kernels::channels().to_lab(in, end - begin, out);
  });
  return lab;
}

}  // namespace sparsal
