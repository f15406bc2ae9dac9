#include "kernels/gabor.hpp"

#include "kernels/fft.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

constexpr Index kWidth = kLanes<float>;

// An index that steps around a circle without dividing.
struct Cycle {
  Index size;
  Index at;

  Cycle(Index start, Index size) : size(size), at((start % size + size) % size) {}
  void next() { at = at + 1 == size ? 0 : at + 1; }
  void back() { at = at == 0 ? size - 1 : at - 1; }
};

// A square of complex values on its way from one axis's transform to the other's.
struct Square {
  Vec<float> re[kWidth];
  Vec<float> im[kWidth];

  XSIMD_INLINE void set(Index i, Complex value) {
    re[i] = value.re;
    im[i] = value.im;
  }
  XSIMD_INLINE Complex get(Index i) const { return {re[i], im[i]}; }
  XSIMD_INLINE void flip() {
    transpose(re);
    transpose(im);
  }
};

void clear(Complex* values, Index count) {
  for (Index i = 0; i < count; ++i) values[i] = {0.0F, 0.0F};
}

void transform(const float* tile, Index stride, const Spectrum& spectrum, float* scratch) {
  auto* const column = reinterpret_cast<Complex*>(scratch);
  auto* const out = reinterpret_cast<Complex*>(spectrum.values);
  const FftPlan& across = spectrum.across;
  const FftPlan& down = spectrum.down;
  const Index blocks = (spectrum.band.end - spectrum.band.begin + kWidth - 1) / kWidth;
  for (Index left = 0; left < across.size; left += 2 * kWidth) {
    // Two strips a and b of real columns go through one transform, as z = a + ib.
    for (Index y = 0; y < down.size; ++y) {
      const float* row = tile + y * stride + left;
      column[down.slots[y]] = {0.5F * load(row), 0.5F * load(row + kWidth)};
    }
    fft(down, column);
    Cycle v(spectrum.band.begin, down.size);
    Cycle minus_v(-spectrum.band.begin, down.size);
    for (Index block = 0; block < blocks; ++block) {
      Square strips[2];
      for (Index i = 0; i < kWidth; ++i, v.next(), minus_v.back()) {
        const Complex mirrored{column[minus_v.at].re, -column[minus_v.at].im};
        strips[0].set(i, column[v.at] + mirrored);
        strips[1].set(i, times_minus_i(column[v.at] - mirrored));
      }
      for (Square& strip : strips) strip.flip();
      for (Index i = 0; i < lesser(2 * kWidth, across.size - left); ++i) {
        out[block * across.size + across.slots[left + i]] = strips[i / kWidth].get(i % kWidth);
      }
    }
  }
  for (Index block = 0; block < blocks; ++block) fft(across, out + block * across.size);
}

// exp(x) for x ≤ 0 to within 1e-5, as the 32nd power of a Taylor series. It stays above 1e-9.
XSIMD_INLINE Vec<float> decay(Vec<float> x) {
  const Vec<float> t = xsimd::max(x, Vec<float>(-20.0F)) * (1.0F / 32);
  Vec<float> y = 1.0F + t * (1.0F + t * (0.5F + t * (1.0F / 6 + t * (1.0F / 24))));
  for (int i = 0; i < 5; ++i) y *= y;
  return y;
}

// Filters the spectrum's rows from `first_v` on, and transforms them back along x. A transform of
// the reversed frequencies is the inverse one; folding them onto a shorter plan subsamples.
void filter_block(const Complex* in, Index size, Index first_v, const GaborGain& gain,
                  const FftPlan& across, Complex* out) {
  static constexpr float kRamp[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const Vec<float> v = load(kRamp) + static_cast<float>(first_v);
  const auto gaussian = [&gain](float du, Vec<float> dv) {
    return decay(gain.vv * dv * dv + du * (gain.uv * dv + gain.uu * du));
  };
  clear(out, across.size);
  Cycle from(gain.across.begin, size);
  Cycle to(-gain.across.begin, across.size);
  for (Index i = gain.across.begin; i < gain.across.end; ++i, from.next(), to.back()) {
    const auto u = static_cast<float>(i);
    const Vec<float> factor =
        gain.peak * (gaussian(u - gain.u0, v - gain.v0) - gain.kappa * gaussian(u, v));
    Complex& sum = out[across.slots[to.at]];
    sum = sum + factor * in[from.at];
  }
  fft(across, out);
}

void store_magnitudes(const Complex* column, Index left, const EnergyTile& out) {
  const Index count = out.cols - left;
  for (Index y = 0; y < out.rows; ++y) {
    const Vec<float> length =
        xsimd::sqrt(column[y].re * column[y].re + column[y].im * column[y].im);
    float* const place = out.values + y * out.row_stride + left;
    if (count >= kWidth) {
      store(place, length);
    } else {
      float tail[kWidth];
      store(tail, length);
      for (Index x = 0; x < count; ++x) place[x] = tail[x];
    }
  }
}

void energy(const Spectrum& spectrum, const GaborGain& gain, const EnergyTile& out, float* scratch,
            float* column_scratch) {
  auto* const rows = reinterpret_cast<Complex*>(scratch);
  auto* const column = reinterpret_cast<Complex*>(column_scratch);
  const Index skipped = (gain.down.begin - spectrum.band.begin) / kWidth;
  const Index first_v = spectrum.band.begin + skipped * kWidth;
  const Index blocks = (gain.down.end - first_v + kWidth - 1) / kWidth;
  const Index size = spectrum.across.size;
  for (Index block = 0; block < blocks; ++block) {
    filter_block(reinterpret_cast<const Complex*>(spectrum.values) + (skipped + block) * size, size,
                 first_v + block * kWidth, gain, out.across, rows + block * out.across.size);
  }
  for (Index left = 0; left < out.cols; left += kWidth) {
    clear(column, out.down.size);
    Cycle to(-first_v, out.down.size);
    for (Index block = 0; block < blocks; ++block) {
      Square square;
      for (Index i = 0; i < kWidth; ++i) {
        square.set(i, rows[block * out.across.size + lesser(left + i, out.cols - 1)]);
      }
      square.flip();
      for (Index i = 0; i < kWidth; ++i, to.back()) {
        Complex& sum = column[out.down.slots[to.at]];
        sum = sum + square.get(i);
      }
    }
    fft(out.down, column);
    store_magnitudes(column, left, out);
  }
}

}  // namespace

const GaborKernels gabor{kWidth, transform, energy};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
