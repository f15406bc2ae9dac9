// Preconditions that the features share.
#pragma once

#include "runtime/huge_pages.hpp"
#include "runtime/require.hpp"
#include "sparsal/features.hpp"

namespace sparsal {

inline void require_pixels(const Map& map) {
  require(map.size() > 0, "image is empty (", map.cols, " x ", map.rows, " pixels)");
}

inline void require_pixels(const Planes& planes) {
  require_pixels(planes[0]);
  for (const Map& plane : planes) {
    require(plane.rows == planes[0].rows && plane.cols == planes[0].cols,
            "the three planes must have one size");
  }
}

inline void require_room(double floats) {
  require(floats <= 4e9, "the result would take ", 4e-9 * floats, " GB, over the limit of 16");
}

/// An uninitialised result, refused if it is too large.
inline Volume feature_volume(Index first, Index second, Index third) {
  require_room(1.0 * first * second * third);
  Volume volume(first, second, third);
  prefer_huge_pages(volume.values.data(), volume.values.size() * sizeof(float));
  return volume;
}

}  // namespace sparsal
