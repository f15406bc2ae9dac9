#include "models/fixations.hpp"

#include <algorithm>

#include "runtime/require.hpp"

namespace sparsal {

Map count_fixations(FixationsView fixations, Size image, Size grid) {
  require(fixations.rows > 0 && fixations.cols == 2, "fixations must be (n, 2) with n > 0, not (",
          fixations.rows, ", ", fixations.cols, ")");
  const auto cell = [](double place, Index pixels, Index cells) {
    const double share = place / static_cast<double>(pixels);
    require(share >= 0 && share < 1, "a fixation's coordinate ", place, " lies outside the image");
    return std::min(static_cast<Index>(share * static_cast<double>(cells)), cells - 1);
  };
  Map counts(grid.height, grid.width, 0.0F);
  for (Index i = 0; i < fixations.rows; ++i) {
    counts(cell(fixations(i, 1), image.height, grid.height),
           cell(fixations(i, 0), image.width, grid.width)) += 1;
  }
  return counts;
}

}  // namespace sparsal
