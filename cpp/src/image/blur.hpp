#pragma once

#include "sparsal/array.hpp"
#include "sparsal/execution.hpp"

namespace sparsal {

/// What lies beyond a map's edge, with the names of scipy.ndimage.
enum class Edge { reflect, nearest, constant };

/// exp(−t²/2σ²) for |t| ≤ 4σ, summing to 1.
Buffer<float> gaussian_taps(double sigma);

/// A Gaussian blur, as scipy.ndimage.gaussian_filter. `sigma` is in pixels and may be 0.
Map blur(const Map& map, double sigma, const Execution& execution, Edge edge = Edge::reflect);

}  // namespace sparsal
