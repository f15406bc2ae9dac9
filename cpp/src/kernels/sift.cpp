#include "kernels/sift.hpp"

#include "kernels/simd.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

constexpr Index kWidth = kLanes<float>;
constexpr float kClip = 0.2F;
// Shorter gradients count as none, as in VLFeat; rounding noise would otherwise be scaled up.
constexpr float kLeastGradient = 1e-4F;

// The widest vector that one pixel's orientations fill.
using Part = xsimd::make_sized_batch_t<float, (kWidth < 8 ? kWidth : 8)>;

// atan2(y, x) in eighths of a turn, in [0, 8], to within 1e-4.
XSIMD_INLINE Vec<float> direction(Vec<float> x, Vec<float> y) {
  const Vec<float> across = xsimd::abs(x);
  const Vec<float> down = xsimd::abs(y);
  const Vec<float> r = (down - across) / xsimd::max(down + across, Vec<float>(kLeastGradient));
  const Vec<float> s = r * r;  // The angle in the first quadrant is π/4 + atan(r).
  Vec<float> angle = 1.0F + r * (1.272238F + s * (-0.408928F + s * (0.186218F - s * 0.049640F)));
  angle = xsimd::select(x < 0.0F, 4.0F - angle, angle);
  return xsimd::select(y < 0.0F, 8.0F - angle, angle);
}

void split_gradients(float* dx, float* dy, Index count, float* out) {
  for (Index i = 0; i < count; i += kWidth) {
    const Vec<float> x = load(dx + i);
    const Vec<float> y = load(dy + i);
    const Vec<float> length = xsimd::sqrt(x * x + y * y);
    store(dx + i, xsimd::select(length < kLeastGradient, Vec<float>(0.0F), length));
    store(dy + i, direction(x, y));
  }
  static constexpr float kCenters[kSiftOrientations] = {0, 1, 2, 3, 4, 5, 6, 7};
  for (Index i = 0; i < count; ++i) {
    for (Index o = 0; o < kSiftOrientations; o += Part::size) {
      // |4 − |angle − o|| is 4 at the orientation itself, around the circle too.
      const Part near = xsimd::abs(4.0F - xsimd::abs(dy[i] - Part::load_unaligned(kCenters + o)));
      (dx[i] * xsimd::max(near - 3.0F, Part(0.0F)))
          .store_unaligned(out + i * kSiftOrientations + o);
    }
  }
}

// Scales a descriptor to unit norm and clips it.
XSIMD_INLINE void normalize(float* descriptor, float clip) {
  Vec<float> squares(0.0F);
  for (Index i = 0; i < kSiftLength; i += kWidth) {
    squares = xsimd::fma(load(descriptor + i), load(descriptor + i), squares);
  }
  const Part norm = xsimd::sqrt(Part(xsimd::reduce_add(squares) + 1e-30F));
  const Vec<float> scale(1 / norm.first());
  for (Index i = 0; i < kSiftLength; i += kWidth) {
    store(descriptor + i, xsimd::min(load(descriptor + i) * scale, Vec<float>(clip)));
  }
}

void describe(const float* rows, Index row_stride, const float* weights, Index bin_size, Index step,
              Index count, float* out) {
  const Index taps = 2 * bin_size - 1;
  for (Index cell = 0; cell < count; ++cell) {
    for (Index x = 0; x < kSiftBins; ++x) {
      for (Index o = 0; o < kSiftOrientations; o += Part::size) {
        const float* first = rows + (cell * step + x * bin_size) * kSiftOrientations + o;
        Part sums[kSiftBins] = {0.0F, 0.0F, 0.0F, 0.0F};
        for (Index t = 0; t < taps; ++t, first += kSiftOrientations) {
          for (Index y = 0; y < kSiftBins; ++y) {
            sums[y] = xsimd::fma(Part(weights[x * taps + t]),
                                 Part::load_unaligned(first + y * row_stride), sums[y]);
          }
        }
        for (Index y = 0; y < kSiftBins; ++y) {
          sums[y].store_unaligned(out + cell * kSiftLength +
                                  (y * kSiftBins + x) * kSiftOrientations + o);
        }
      }
    }
  }
  for (Index cell = 0; cell < count; ++cell) normalize(out + cell * kSiftLength, kClip);
  for (Index cell = 0; cell < count; ++cell) normalize(out + cell * kSiftLength, 1.0F);
}

}  // namespace

const SiftKernels sift{split_gradients, describe};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
