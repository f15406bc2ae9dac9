#include <algorithm>

#include "features/checks.hpp"
#include "kernels/image.hpp"
#include "runtime/parallel.hpp"

namespace sparsal {
namespace {

Size grid_of(const Map& map, const PatchOptions& options) {
  require_pixels(map);
  require(options.step >= 1, "step must be at least 1, not ", options.step);
  require_between("size", options.size, 1, 1024);
  return {grid_cells(map.cols, options.size, options.step),
          grid_cells(map.rows, options.size, options.step)};
}

}  // namespace

Volume gray_patches(const Map& gray, const PatchOptions& options, const Execution& execution) {
  const Size grid = grid_of(gray, options);
  const Index size = options.size;
  Volume result = feature_volume(grid.height, grid.width, size * size);
  parallel_ranges(grid.height, 16, execution, [&](Index begin, Index end, int) {
    for (Index i = begin; i < end; ++i) {
      for (Index j = 0; j < grid.width; ++j) {
        for (Index y = 0; y < size; ++y) {
          std::copy_n(&gray(i * options.step + y, j * options.step), size,
                      result.at(i, j) + y * size);
        }
      }
    }
  });
  return result;
}

Map patch_means(const Map& map, const PatchOptions& options, const Execution& execution) {
  const Size grid = grid_of(map, options);
  Map result(grid.height, grid.width);
  if (result.size() == 0) return result;
  const Buffer<float> weights(options.size, 1.0F / options.size);
  const auto mix_rows = kernels::image().mix_rows;
  parallel_ranges(grid.height, 64, execution, [&](Index begin, Index end, int) {
    Buffer<float> columns(map.cols);
    Buffer<float> means(map.cols - options.size + 1);
    for (Index i = begin; i < end; ++i) {
      mix_rows(map.row(i * options.step), map.cols, weights.data(), options.size, map.cols,
               columns.data());
      mix_rows(columns.data(), 1, weights.data(), options.size, map.cols - options.size + 1,
               means.data());
      for (Index j = 0; j < grid.width; ++j) result(i, j) = means[j * options.step];
    }
  });
  return result;
}

}  // namespace sparsal
