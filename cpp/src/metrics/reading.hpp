// Checked access to maps of either precision, and to points.
#pragma once

#include <vector>

#include "sparsal/metrics.hpp"

namespace sparsal::metrics {

/// Throws if the map is empty or too large.
Size size_of(const AnyMap& map);
void require_valid(Size size);

/// Throws unless `points` has two columns and lies inside `size`.
void require_inside(const char* name, Points points, Size size);

/// y·width + x of each point. Throws if there is none.
std::vector<Index> pixels_of(const char* name, Points points, Size size);

std::vector<double> values_at(const AnyMap& map, const std::vector<Index>& pixels);

[[noreturn]] void refuse_non_finite();

/// The rows of a map as contiguous doubles. A row lasts until the next is read.
class RowReader {
 public:
  explicit RowReader(const AnyMap& map) : map_(map), row_(size_of(map).width) {}
  const double* operator()(Index y);

 private:
  AnyMap map_;
  Buffer<double> row_;
};

struct Summary {
  double pixels;
  double mean;
  double deviation;  ///< Of the population.
  double low;
  double high;
};

/// Throws if a value is not finite.
Summary summarize(const AnyMap& map);

}  // namespace sparsal::metrics
