#pragma once

#include <cmath>

#include "features/gabor_filter.hpp"

namespace sparsal {

/// Asks for one scale's energies at the pixels (j·step, i·step), for i < rows and j < cols.
struct GaborRequest {
  GaborScale scale;
  Index step;  ///< A power of two.
  Index rows;
  Index cols;
  float* out;  ///< (orientations, rows, cols)
};

void gabor_energies(const Map& gray, const std::vector<GaborRequest>& requests,
                    const Execution& execution);

/// An energy changes little over half a wavelength. This is the largest power of two within that.
inline Index sampling_step(double wavelength) {
  return std::llround(std::ldexp(0.5, std::ilogb(wavelength)));
}

}  // namespace sparsal
