// Scans of a map's rows.
#pragma once

#include <cstdint>

#include "kernels/dispatch.hpp"

namespace sparsal::kernels {

struct Summary {
  float low;
  float high;
  float sum;
};

struct RegionKernels {
  /// `count` is at least 1.
  Summary (*summarize)(const float* values, Index count);
  /// Writes where each run of values above the threshold begins and ends, at most count + 1
  /// numbers, and returns how many.
  Index (*find_edges)(const float* values, Index count, float threshold, std::int32_t* edges);
};

SPARSAL_KERNEL_TABLE(RegionKernels, regions)

}  // namespace sparsal::kernels
