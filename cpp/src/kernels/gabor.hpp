// Gabor filtering of one tile in the frequency domain. A filter passes a small box of frequencies,
// so only the rows of the spectrum that cross the box are ever computed.
#pragma once

#include <cstdint>

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

struct FftPlan {
  Index size;
  const int* radices;         ///< Each 2 to 5; their product is `size`.
  const float* roots;         ///< (size, 2): exp(−2πi·k / size).
  const std::int32_t* slots;  ///< Where each input goes.
};

/// Frequencies in cycles a tile, in [begin, end). They may be negative, and wrap around.
struct Band {
  Index begin;
  Index end;
};

/// Rows `band` of a tile's spectrum, in blocks of `lanes` rows: (blocks, across.size, 2, lanes).
struct Spectrum {
  FftPlan across;
  FftPlan down;
  Band band;
  float* values;
};

/// The gain at (u, v) is peak · (G(u − u0, v − v0) − kappa · G(u, v)), where
/// G(u, v) = exp(uu·u² + uv·u·v + vv·v²). It is negligible outside the bands.
struct GaborGain {
  float peak, kappa, u0, v0, uu, uv, vv;
  Band across;
  Band down;
};

/// The top left `rows` × `cols` of a response's magnitude. Plans that are s times smaller than the
/// spectrum's give every s-th pixel.
struct EnergyTile {
  FftPlan across;
  FftPlan down;
  Index rows;
  Index cols;
  Index row_stride;
  float* values;
};

/// Every buffer but the energy is aligned to 64 bytes. `column` holds (down.size, 2, lanes).
struct GaborKernels {
  Index lanes;
  /// The rows of `tile` are `stride` apart, which is a multiple of 2·lanes.
  void (*transform)(const float* tile, Index stride, const Spectrum& spectrum, float* column);
  /// `scratch` is as large as the spectrum.
  void (*energy)(const Spectrum& spectrum, const GaborGain& gain, const EnergyTile& out,
                 float* scratch, float* column);
};

SPARSAL_KERNEL_TABLE(GaborKernels, gabor)

}  // namespace sparsal::kernels
