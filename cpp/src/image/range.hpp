// The range of a map's values.
#pragma once

#include "sparsal/array.hpp"
#include "sparsal/execution.hpp"

namespace sparsal {

struct Range {
  float low;
  float high;

  /// Whether the values differ by no more than rounding would explain.
  bool is_flat() const;
};

Range value_range(const Map& map, const Execution& execution);

/// Scales to [0, 1] in place. A flat map becomes zeros.
void scale_to_unit_range(Map& map, const Execution& execution);

}  // namespace sparsal
