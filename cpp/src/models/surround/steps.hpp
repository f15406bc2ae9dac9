// The steps around the coding, shared by the still and video models and by learnt features.
#pragma once

#include <vector>

#include "image/color.hpp"
#include "sparsal/surround.hpp"

namespace sparsal {

/// The size of an image at one scale. No side is shorter than a surround.
Size size_at_scale(Size image, int scale, const SurroundOptions& options);

/// The size at the largest scale, where the map is made.
Size working_size(Size image, const SurroundOptions& options);

/// `rgb`, an image of size `image` resized to about the working size, at each scale and in the
/// colours that are coded.
std::vector<Planes> make_pyramid(const Planes& rgb, Size image, const SurroundOptions& options,
                                 const Execution& execution);

/// The patch scores of each level of a pyramid, coded by its spatial surround.
std::vector<Map> score_pyramid(const std::vector<Planes>& pyramid, const SurroundOptions& options,
                               const Execution& execution);

/// At each pixel of a level of size `size`, the mean score of the patches that cover it.
Map accumulate(const Map& scores, Size size, const SurroundOptions& options);

/// The mean of the levels' accumulated scores at the working size, with border and blur. Zeros if
/// all patches score the same.
Map merge_scores(const std::vector<Map>& scores, Size image, const SurroundOptions& options,
                 const Execution& execution);

}  // namespace sparsal
