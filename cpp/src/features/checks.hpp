// Preconditions that the features share.
#pragma once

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

/// An uninitialised result, refused if it would take more than 16 GB.
inline Volume feature_volume(Index first, Index second, Index third) {
  const double gigabytes = 4e-9 * first * second * third;
  require(gigabytes <= 16, "the result (", first, " x ", second, " x ", third, ") would take ",
          gigabytes, " GB, over the limit of 16; shrink the image");
  return {first, second, third};
}

}  // namespace sparsal
