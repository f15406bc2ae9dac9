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
  if (!share) shape.width = round_up(shape.width, 16) + 8;
  height = (tile.height - 1) * stride + surround;
  // An odd number of cache lines, so that planes do not share cache sets.
  const Index slack = share ? kernels::kPatchSlack / 2 : 6 * shape.width;
  shape.plane_stride = round_up(height * shape.width + slack, 32) + 16;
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
  // grows as the square of the surround's, stays in cache.
  const bool may_share = options.transform.size() == 0 && atoms.size() <= kMostSharedAtoms;
  for (Index side = 16; may_share && side >= 8; side /= 2) {
    SurroundLayout shared(options, atoms, tile(side, side), true);
    const Index table = static_cast<Index>(shared.planes.size()) * shared.shape.plane_stride;
    if (table <= kLargestTable) return shared;
  }
  return {options, atoms, tile(8, 4), false};
}

void SurroundLayout::list_planes() {
  const Index count = atom_count() + 1;
  const Index reach = 2 * positions.back();
  const auto frame_of = [&](Index i) { return i < atom_count() ? atoms[i].frame : 0; };
  Matrix<std::int32_t> numbers(Index{frames} * frames, reach + 1, -1);
  entries = Matrix<std::int32_t>(count, count);
  for (Index i = 0; i < count; ++i) {
    for (Index j = 0; j <= i; ++j) {
      // The product is symmetric: name it from the patch that comes first in memory.
      const bool swapped =
          std::pair(positions[j], frame_of(j)) < std::pair(positions[i], frame_of(i));
      const Index first = swapped ? j : i;
      const Index second = swapped ? i : j;
      const SharedPlane plane{frame_of(first), frame_of(second),
                              positions[second] - positions[first]};
      std::int32_t& number = numbers(plane.first_frame * frames + plane.second_frame, plane.shift);
      if (number < 0) {
        number = static_cast<std::int32_t>(planes.size());
        planes.push_back(plane);
      }
      entries(i, j) = static_cast<std::int32_t>(number * shape.plane_stride + positions[first]);
      entries(j, i) = entries(i, j);
    }
  }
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
