// Codes every patch of an image by its surround: Li et al.'s Algorithm 1, step 2.
#pragma once

#include <vector>

#include "models/surround/window.hpp"

namespace sparsal {

/// Frame 0 holds the centres. There is one frame for each that the atoms name, all of one size.
struct CodingJob {
  const SurroundOptions* options;
  std::vector<Frame> frames;
  std::vector<Atom> atoms;
};

/// The (rows, cols) patch scores of each job. All the jobs' tiles share the threads.
std::vector<Map> score_patches(const std::vector<CodingJob>& jobs, const Execution& execution);

}  // namespace sparsal
