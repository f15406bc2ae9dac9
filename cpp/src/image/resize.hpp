// Resizing with a triangle filter that widens when it shrinks, as Pillow's BILINEAR does.
#pragma once

#include "image/pixels.hpp"
#include "sparsal/execution.hpp"

namespace sparsal {

/// The size of the same aspect with this long side. Neither side is under `min_side`.
Size fit_long_side(Size size, Index long_side, Index min_side = 1);

/// The RGB planes of a valid image at `size`. Needs a few rows of memory beyond the result.
Planes resize(const ImageView& image, Size size, const Execution& execution);

Map resize(const Map& map, Size size, const Execution& execution);
Planes resize(const Planes& planes, Size size, const Execution& execution);

/// Resizes and then scales to [0, 1]. A map that is flat but for rounding gives zeros.
Map resize_to_unit_range(const Map& map, Size size, const Execution& execution);

/// Resizes a positive map, and scales it to a sum of 1.
Map resize_to_unit_sum(const Map& map, Size size, const Execution& execution);

}  // namespace sparsal
