#include <algorithm>

#include "image/blur.hpp"
#include "kernels/product.hpp"
#include "metrics/reading.hpp"
#include "runtime/require.hpp"
#include "sparsal/metrics.hpp"

namespace sparsal::metrics {
namespace {

// The taps around `center` along an axis, with those beyond its ends reflected into it.
struct Footprint {
  Index first;
  Buffer<float> weights;

  Footprint(const Buffer<float>& taps, Index center, Index length) {
    const auto radius = static_cast<Index>(taps.size()) / 2;
    first = std::max<Index>(0, center - radius);
    weights.assign(std::min(length, center + radius + 1) - first, 0.0F);
    for (Index t = -radius; t <= radius; ++t) {
      Index place = center + t;
      while (place < 0 || place >= length) place = (place < 0 ? 0 : 2 * length) - 1 - place;
      weights[place - first] += taps[radius + t];
    }
  }

  Index size() const { return static_cast<Index>(weights.size()); }
};

// A stamp for each fixation costs taps² apiece; a blur costs 2·taps a pixel, in a faster loop.
bool are_many(const std::vector<Index>& pixels, const Buffer<float>& taps, Size size) {
  return static_cast<Index>(pixels.size() * taps.size()) > size.width * size.height / 2;
}

std::vector<Index> sorted_pixels(Points fixations, Size size, double sigma) {
  require_valid(size);
  require_between("sigma", sigma, 0, 10'000);
  std::vector<Index> pixels = pixels_of("fixations", fixations, size);
  std::sort(pixels.begin(), pixels.end());  // Neighbours share rows in the cache.
  return pixels;
}

Map counted(const std::vector<Index>& pixels, double weight, Size size) {
  Map counts(size.height, size.width, 0.0F);
  for (auto first = pixels.begin(); first != pixels.end();) {
    const auto last = std::find_if(first, pixels.end(), [&](Index p) { return p != *first; });
    counts.values[*first] = static_cast<float>(static_cast<double>(last - first) * weight);
    first = last;
  }
  return counts;
}

void stamp(const std::vector<Index>& pixels, const Buffer<float>& taps, double weight, Size size,
           float* density) {
  const auto add_scaled = kernels::product<float>().add_scaled;
  for (const Index pixel : pixels) {
    const Footprint across(taps, pixel % size.width, size.width);
    const Footprint down(taps, pixel / size.width, size.height);
    for (Index y = 0; y < down.size(); ++y) {
      add_scaled(across.weights.data(), static_cast<float>(down.weights[y] * weight), across.size(),
                 density + (down.first + y) * size.width + across.first);
    }
  }
}

}  // namespace

Map fixation_density(Points fixations, Size size, double sigma, const Execution& execution) {
  const std::vector<Index> pixels = sorted_pixels(fixations, size, sigma);
  const Buffer<float> taps = gaussian_taps(sigma);
  const double weight = 1 / static_cast<double>(pixels.size());
  if (are_many(pixels, taps, size)) return blur(counted(pixels, weight, size), sigma, execution);
  Map density(size.height, size.width, 0.0F);
  stamp(pixels, taps, weight, size, density.data());
  return density;
}

void add_fixations(Points fixations, Size size, double sigma, float* total,
                   const Execution& execution) {
  const std::vector<Index> pixels = sorted_pixels(fixations, size, sigma);
  const Buffer<float> taps = gaussian_taps(sigma);
  if (are_many(pixels, taps, size)) {
    const Map blurred = blur(counted(pixels, 1, size), sigma, execution);
    kernels::product<float>().add_scaled(blurred.data(), 1.0F, blurred.size(), total);
  } else {
    stamp(pixels, taps, 1, size, total);
  }
}

}  // namespace sparsal::metrics
