// The camera's motion, as one shift of the whole frame.
#pragma once

#include "image/pixels.hpp"

namespace sparsal {

/// What is at (x, y) now was at (x + dx, y + dy).
struct Shift {
  Index dx = 0;
  Index dy = 0;
  /// The mean absolute difference that remains.
  double mismatch = 0;
};

Map brightness(const Planes& rgb);

/// The shift within `reach` of `guess` with the least mismatch; of equals, the guess. At least half
/// of each side overlaps, or the mismatch is infinite.
Shift find_shift(const Map& now, const Map& earlier, Shift guess, Index reach);

}  // namespace sparsal
