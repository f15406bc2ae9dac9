#include "models/surround/layout.hpp"

#include <cstdlib>
#include <numeric>

namespace sparsal {
namespace {

constexpr std::size_t kMostSharedAtoms = 320;
constexpr Index kLargestTable = 2'000'000;  // Entries.

Index cell_size(const SurroundOptions& options, const std::vector<Atom>& atoms) {
  int cell = std::gcd(options.patch_size, options.stride);
  for (const Atom& atom : atoms) cell = std::gcd(cell, std::gcd(atom.dx, atom.dy));
  return cell;
}

// The size of the fewest equal parts, none over `most`, that cover `count`.
Index even_part(Index count, Index most) { return divide_up(count, divide_up(count, most)); }

// So that planes of this many floats do not share cache sets.
Index odd_cache_lines(Index count) { return round_up(count, 32) + 16; }

}  // namespace

SurroundLayout::SurroundLayout(const SurroundOptions& options, std::vector<Atom> atom_list,
                               Size tile, bool share)
    : atoms(std::move(atom_list)), tile(tile), cell(cell_size(options, atoms)) {
  stride = options.stride / cell;
  for (const Atom& atom : atoms) {
    frames = std::max(frames, atom.frame + 1);
    radius = std::max({radius, std::abs(atom.dx) / cell, std::abs(atom.dy) / cell});
  }
  shape.channels = 3 * cell * cell;
  shape.patch = options.patch_size / cell;
  const Index surround = 2 * radius + shape.patch;
  shape.width = (tile.width - 1) * stride + surround;
  height = (tile.height - 1) * stride + surround;
  const Index slack = std::max(kernels::kPatchSlack / 2, 6 * shape.width);
  shape.plane_stride = odd_cache_lines(height * shape.width + slack);
  for (const Atom& atom : atoms) {
    positions.push_back((radius + atom.dy / cell) * shape.width + radius + atom.dx / cell);
  }
  positions.push_back(radius * shape.width + radius);
  if (share) list_planes();
  if (options.transform.size() > 0) set_metric(options);
}

SurroundLayout SurroundLayout::plan(const SurroundOptions& options, const std::vector<Atom>& atoms,
                                    Size grid) {
  const auto tile = [&](Index width, Index height) {
    return Size{even_part(grid.width, width), even_part(grid.height, height)};
  };
  // Sharing computes every product that a tile could need. It pays while the table, whose size
  // grows as the square of the surround's, stays in cache. It is in float32, and raw neighbouring
  // patches are so nearly collinear that only float64 counts nonzeros rightly.
  const bool may_share = options.score == SurroundScore::objective &&
                         options.transform.size() == 0 && atoms.size() <= kMostSharedAtoms;
  if (may_share) {
    SurroundLayout shared(options, atoms, tile(16, 12), true);
    if (shared.table_size() <= kLargestTable) return shared;
  }
  return {options, atoms, tile(16, 4), false};
}

void SurroundLayout::list_planes() {
  const Index count = atom_count() + 1;
  const Index shifts = 2 * positions.back() + 1;
  const auto frame_of = [&](Index i) { return i < atom_count() ? atoms[i].frame : 0; };
  std::vector<Index> phases;
  std::vector<Index> places;  // In a plane.
  for (const Index position : positions) {
    const Index row = position / shape.width;
    phases.push_back(row % stride);
    places.push_back(row / stride * shape.width + position % shape.width);
  }
  // Visits each pair with its plane's key and its place there. The product is symmetric, so it is
  // named from the patch that comes first in memory.
  const auto each_pair = [&](auto visit) {
    for (Index i = 0; i < count; ++i) {
      for (Index j = 0; j < count; ++j) {
        if (std::pair(positions[j], frame_of(j)) < std::pair(positions[i], frame_of(i))) continue;
        const Index pixels =
            (frame_of(i) * frames + frame_of(j)) * shifts + positions[j] - positions[i];
        visit(i, j, pixels * stride + phases[i]);
      }
    }
  };
  std::vector<Index> starts(frames * frames * shifts * stride, -1);  // By key.
  each_pair([&](Index, Index, Index key) { starts[key] = 0; });
  table_stride =
      odd_cache_lines(divide_up(height, stride) * shape.width + kernels::kPatchSlack / 2);
  for (Index key = 0; key < static_cast<Index>(starts.size()); ++key) {
    if (starts[key] < 0) continue;
    starts[key] = table_size();
    const auto pair = static_cast<int>(key / stride / shifts);
    planes.push_back({pair / frames, pair % frames, key / stride % shifts, key % stride});
  }
  entries = Matrix<std::int32_t>(count, count);
  each_pair([&](Index i, Index j, Index key) {
    entries(i, j) = entries(j, i) = static_cast<std::int32_t>(starts[key] + places[i]);
  });
}

void SurroundLayout::set_metric(const SurroundOptions& options) {
  const Matrix<double>& transform = options.transform;
  Matrix<double> reordered(transform.rows, transform.cols);
  for (Index d = 0; d < transform.cols; ++d) {
    const Index x = d / 3 % options.patch_size;
    const Index y = d / 3 / options.patch_size;
    const Index channel = (d % 3 * cell + y % cell) * cell + x % cell;
    const Index place = (channel * shape.patch + y / cell) * shape.patch + x / cell;
    for (Index row = 0; row < transform.rows; ++row) reordered(row, place) = transform(row, d);
  }
  const MatrixView<double> view = reordered;
  const PackedMatrix<double> packed(view);
  Matrix<double> product(transform.cols, packed.padded_cols());
  packed.multiply(transposed(view), product.data(), product.cols);
  metric.assign(MatrixView<double>(product.data(), product.rows, product.rows, product.cols));
}

}  // namespace sparsal
