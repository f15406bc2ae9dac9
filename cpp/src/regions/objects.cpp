// Proto-objects: threshold, cut each row into runs, and join the runs that touch.
#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "features/histogram.hpp"
#include "image/range.hpp"
#include "kernels/channels.hpp"
#include "kernels/regions.hpp"
#include "runtime/parallel.hpp"
#include "runtime/require.hpp"
#include "sparsal/regions.hpp"

namespace sparsal {
namespace {

constexpr int kBins = 256;

// From here on, a map's rows are contiguous.
Index rows_a_task(MapView map) { return divide_up(131072, map.cols); }

struct Totals {
  Range range;
  double sum;
};

Totals totals_of(MapView map, const Execution& execution) {
  Buffer<kernels::Summary> rows(map.rows);
  parallel_ranges(map.rows, rows_a_task(map), execution, [&](Index begin, Index end, int) {
    for (Index y = begin; y < end; ++y)
      rows[y] = kernels::regions().summarize(&map(y, 0), map.cols);
  });
  Totals totals{{rows[0].low, rows[0].high}, 0};
  for (const kernels::Summary& row : rows) {
    totals.range = {std::min(totals.range.low, row.low), std::max(totals.range.high, row.high)};
    totals.sum += row.sum;
  }
  require(std::isfinite(totals.sum + (totals.range.high - totals.range.low)),
          "saliency_map holds NaN, infinity or values too large for float32");
  return totals;
}

// The edge between two of 256 bins that gives the most variance between the classes (Otsu). Across
// a gap in the histogram every edge does, and the middle one is taken.
double otsu_threshold(MapView map, Range range, const Execution& execution) {
  std::vector<Histogram> parts(thread_count(execution), Histogram(kBins));
  parallel_ranges(map.rows, rows_a_task(map), execution, [&](Index begin, Index end, int worker) {
    Buffer<std::int32_t> bins(map.cols);
    for (Index y = begin; y < end; ++y) {
      std::fill(bins.begin(), bins.end(), 0);
      kernels::channels().append_digit(&map(y, 0), map.cols, range.low,
                                       kBins / (range.high - range.low), kBins, bins.data());
      parts[worker].add(bins.data(), map.cols);
    }
  });
  std::array<double, kBins + 1> count{};  // Under each edge.
  std::array<double, kBins + 1> sum{};
  for (int bin = 0; bin < kBins; ++bin) {
    double here = 0;
    for (const Histogram& part : parts) here += part[bin];
    count[bin + 1] = count[bin] + here;
    sum[bin + 1] = sum[bin] + here * bin;
  }
  double best = 0;
  int first = 0;
  int last = 0;
  for (int edge = 1; edge < kBins; ++edge) {
    const double above = count[kBins] - count[edge];
    const double gap = (sum[kBins] - sum[edge]) / above - sum[edge] / count[edge];
    const double variance = count[edge] * above * gap * gap;
    if (variance > best) {
      best = variance;
      first = edge;
    }
    if (count[edge] == count[first]) last = edge;
  }
  return range.low + (double{range.high} - range.low) * (first + last) / (2 * kBins);
}

std::vector<Run> find_runs(MapView map, float threshold) {
  std::vector<Run> runs;
  Buffer<std::int32_t> edges(map.cols + 1);
  for (std::int32_t y = 0; y < map.rows; ++y) {
    const Index count =
        kernels::regions().find_edges(&map(y, 0), map.cols, threshold, edges.data());
    for (Index i = 0; i < count; i += 2) runs.push_back({y, edges[i], edges[i + 1]});
  }
  return runs;
}

// Each run's region, numbered in the order in which the regions first appear.
Buffer<std::size_t> label_runs(const std::vector<Run>& runs) {
  Buffer<std::size_t> parent(runs.size());  // Never later than the run itself.
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](std::size_t i) {
    while (parent[i] != i) i = parent[i] = parent[parent[i]];
    return i;
  };
  std::size_t first = 0;  // No earlier run can touch this one or any that follows.
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const std::int32_t above = runs[i].y - 1;
    while (std::pair(runs[first].y, runs[first].right) < std::pair(above, runs[i].left)) ++first;
    for (std::size_t j = first; runs[j].y == above && runs[j].left <= runs[i].right; ++j) {
      const std::size_t one = root(i);
      const std::size_t other = root(j);
      parent[std::max(one, other)] = std::min(one, other);
    }
  }
  std::size_t regions = 0;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    parent[i] = parent[i] == i ? regions++ : parent[parent[i]];
  }
  return parent;
}

// Fills in what follows from the region's runs.
void measure(ProtoObject& object, MapView map, const Totals& totals) {
  object.box = {map.cols, object.runs.front().y, 0, object.runs.back().y + 1};
  object.score = std::numeric_limits<float>::lowest();
  double sum = 0;
  Run peak = object.runs.front();
  for (const Run& run : object.runs) {
    const auto summary = kernels::regions().summarize(&map(run.y, run.left), run.right - run.left);
    object.box.left = std::min<Index>(object.box.left, run.left);
    object.box.right = std::max<Index>(object.box.right, run.right);
    object.area += run.right - run.left;
    sum += summary.sum;
    if (summary.high > object.score) {
      object.score = summary.high;
      peak = run;
    }
  }
  const float* row = &map(peak.y, 0);
  object.peak_x = std::find(row + peak.left, row + peak.right, object.score) - row;
  object.peak_y = peak.y;
  const double floor = std::min(totals.range.low, 0.0F);
  const double whole = totals.sum - floor * map.rows * map.cols;
  object.share = whole > 0 ? std::clamp((sum - floor * object.area) / whole, 0.0, 1.0) : 0;
}

}  // namespace

std::vector<ProtoObject> proto_objects(MapView saliency_map, const ProtoObjectOptions& options,
                                       const Execution& execution) {
  const MapView& map = saliency_map;
  require(map.rows > 0 && map.cols > 0, "saliency_map is empty");
  require(map.cols <= kMaxPixels / map.rows, "saliency_map has ", map.cols, " x ", map.rows,
          " pixels, over the limit of ", kMaxPixels);
  require(std::isfinite(options.threshold.value_or(0)), "threshold must be finite");
  require_between("min_area, a share of the map,", options.min_area, 0, 1);
  if (map.col_stride != 1) return proto_objects(Map(map), options, execution);

  const Totals totals = totals_of(map, execution);
  if (!options.threshold && totals.range.is_flat()) return {};
  const double threshold =
      options.threshold ? *options.threshold : otsu_threshold(map, totals.range, execution);
  const std::vector<Run> runs = find_runs(map, static_cast<float>(threshold));
  const Buffer<std::size_t> labels = label_runs(runs);

  std::vector<ProtoObject> objects;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (labels[i] == objects.size()) objects.emplace_back();
    objects[labels[i]].runs.push_back(runs[i]);
  }
  for (ProtoObject& object : objects) measure(object, map, totals);
  const auto is_small = [&](const ProtoObject& object) {
    return static_cast<double>(object.area) / (map.rows * map.cols) < options.min_area;
  };
  objects.erase(std::remove_if(objects.begin(), objects.end(), is_small), objects.end());
  std::stable_sort(objects.begin(), objects.end(), [](const ProtoObject& a, const ProtoObject& b) {
    return std::pair(a.score, a.share) > std::pair(b.score, b.share);
  });
  return objects;
}

Matrix<std::uint8_t> paint_runs(const std::vector<Run>& runs, Size size) {
  Matrix<std::uint8_t> mask(size.height, size.width, 0);
  for (const Run& run : runs) {
    require(run.y >= 0 && run.y < size.height && run.left >= 0 && run.left <= run.right &&
                run.right <= size.width,
            "a run lies outside the map");
    std::fill(mask.row(run.y) + run.left, mask.row(run.y) + run.right, 1);
  }
  return mask;
}

}  // namespace sparsal
