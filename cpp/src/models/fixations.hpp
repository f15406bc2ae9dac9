#pragma once

#include "sparsal/model.hpp"

namespace sparsal {

/// The fixations in each cell of a grid over an image. There must be some, and all inside it.
Map count_fixations(FixationsView fixations, Size image, Size grid);

}  // namespace sparsal
