#include <algorithm>

#include "features/checks.hpp"
#include "image/pixels.hpp"
#include "kernels/channels.hpp"
#include "runtime/parallel.hpp"

namespace sparsal {
namespace {

// In this form a grey pixel keeps its exact value.
float luma(float red, float green, float blue) {
  return green + 0.299F * (red - green) + 0.114F * (blue - green);
}

constexpr Index kRowsATask = 64;

// Writes row `y` as red, green and blue. `scratch` holds three values a pixel.
void read_rgb(const ImageView& image, Index y, float* scratch, std::array<float*, 3> out) {
  read_row(image, y, scratch);
  if (color_channels(image) == 1) {
    for (float* plane : out) std::copy_n(scratch, image.width, plane);
    return;
  }
  if (image.order == ChannelOrder::bgr) std::swap(out[0], out[2]);
  kernels::channels().split_triples(scratch, image.width, out.data());
}

}  // namespace

Planes to_planes(const ImageView& image, const Execution& execution) {
  validate(image);
  Planes rgb;
  for (Map& plane : rgb) plane = Map(image.height, image.width);
  parallel_ranges(image.height, kRowsATask, execution, [&](Index begin, Index end, int) {
    Buffer<float> scratch(3 * image.width);
    for (Index y = begin; y < end; ++y) {
      read_rgb(image, y, scratch.data(), {rgb[0].row(y), rgb[1].row(y), rgb[2].row(y)});
    }
  });
  return rgb;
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
  parallel_ranges(image.height, kRowsATask, execution, [&](Index begin, Index end, int) {
    Buffer<float> scratch(3 * image.width);
    Map rgb(3, image.width);
    for (Index y = begin; y < end; ++y) {
      read_rgb(image, y, scratch.data(), {rgb.row(0), rgb.row(1), rgb.row(2)});
      for (Index x = 0; x < image.width; ++x) gray(y, x) = luma(rgb(0, x), rgb(1, x), rgb(2, x));
    }
  });
  return gray;
}

Planes to_lab(Planes rgb, const Execution& execution) {
  require_pixels(rgb);
  parallel_ranges(rgb[0].size(), 16384, execution, [&](Index begin, Index end, int) {
    float* const part[] = {rgb[0].data() + begin, rgb[1].data() + begin, rgb[2].data() + begin};
    kernels::channels().to_lab(part, end - begin);
  });
  return rgb;
}

Volume to_lab(const ImageView& image, const Execution& execution) {
  validate(image);
  Volume lab(image.height, image.width, 3);
  parallel_ranges(image.height, kRowsATask, execution, [&](Index begin, Index end, int) {
    Map channels(3, image.width);
    const std::array<float*, 3> rows{channels.row(0), channels.row(1), channels.row(2)};
    for (Index y = begin; y < end; ++y) {
      read_rgb(image, y, lab.at(y), rows);
      kernels::channels().to_lab(rows.data(), image.width);
      kernels::channels().join_triples(rows.data(), image.width, lab.at(y));
    }
  });
  return lab;
}

}  // namespace sparsal
