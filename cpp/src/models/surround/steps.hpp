// The steps around the coding, shared by the still and video models and by learnt features.
#pragma once

#include <vector>

#include "image/color.hpp"
#include "models/surround/patch_coding.hpp"

namespace sparsal {

/// The size of an image at one scale. No side is shorter than a surround.
Size size_at_scale(Size image, int scale, const SurroundOptions& options);

/// The size at the largest scale, where the map is made.
Size working_size(Size image, const SurroundOptions& options);

/// `rgb`, an image of size `image` resized to about the working size, at each scale and in the
/// colours that are coded.
std::vector<Planes> make_pyramid(const Planes& rgb, Size image, const SurroundOptions& options,
                                 const Execution& execution);

/// A job for each level of a pyramid, with its spatial surround.
std::vector<CodingJob> spatial_jobs(const std::vector<Planes>& pyramid,
                                    const SurroundOptions& options);

/// The patch scores of each level of a pyramid, coded by its spatial surround.
std::vector<Map> score_pyramid(const std::vector<Planes>& pyramid, const SurroundOptions& options,
                               const Execution& execution);

/// At each pixel of a level of size `size`, the mean score of the patches that cover it.
Map accumulate(const Map& scores, Size size, const SurroundOptions& options);

/// The mean, at `size`, of the levels' accumulated scores. A level whose patches all score the same
/// adds nothing.
Map mean_of_levels(const std::vector<Map>& scores, Size image, const SurroundOptions& options,
                   Size size, const Execution& execution);

/// sum += weight · term, unless `term` is empty.
void add(const Map& term, double weight, Map& sum);

struct Moments {
  double mean;
  double deviation;
};

Moments moments(const Map& map);

/// Zeroes the border and blurs.
Map finish(Map scores, const SurroundOptions& options, const Execution& execution);

}  // namespace sparsal
