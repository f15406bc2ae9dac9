// Where patches and their inner products lie in the memory of a tile.
//
// If patch size, stride and all offsets are multiples of g, the image is regrouped into cells of
// g × g pixels with 3g² channels, and only products at whole cells are ever computed.
#pragma once

#include <cstdint>
#include <vector>

#include "coding/product.hpp"
#include "kernels/patches.hpp"
#include "models/surround/atoms.hpp"

namespace sparsal {

/// The products of patches of one frame with those of another, `shift` positions on. Centres are a
/// stride apart, so a plane has only every stride-th row of patches, from the row `phase`.
struct SharedPlane {
  int first_frame;
  int second_frame;
  Index shift;
  Index phase;

  bool shares_pixels(const SharedPlane& other) const {
    return first_frame == other.first_frame && second_frame == other.second_frame &&
           shift == other.shift;
  }
};

struct SurroundLayout {
  /// A tile has up to `tile` centres. With `share`, neighbouring centres share Gram entries.
  SurroundLayout(const SurroundOptions& options, std::vector<Atom> atoms, Size tile, bool share);

  /// The best layout for a grid of this many centres.
  static SurroundLayout plan(const SurroundOptions& options, const std::vector<Atom>& atoms,
                             Size grid);

  Index dimensions() const { return shape.channels * shape.patch * shape.patch; }
  Index atom_count() const { return static_cast<Index>(atoms.size()); }
  Index table_size() const { return static_cast<Index>(planes.size()) * table_stride; }
  bool shares() const { return !planes.empty(); }

  std::vector<Atom> atoms;
  Size tile;
  int frames = 1;
  Index cell = 1;    ///< g, in pixels.
  Index stride = 0;  ///< Between centres, in cells.
  Index radius = 0;  ///< Of the offsets, in cells.
  Index height = 0;  ///< Of a tile's window, in cells.
  kernels::WindowShape shape{};
  /// Of each atom, and last of the centre, from the surround's top left corner.
  std::vector<Index> positions;

  /// With sharing: ⟨patch i, patch j⟩ is entry `entries(i, j)` of the table of `planes`, counted
  /// from the surround's corner. The last row is the centre's.
  std::vector<SharedPlane> planes;  ///< Those that share pixels are neighbours.
  Index table_stride = 0;           ///< Between planes.
  Matrix<std::int32_t> entries;

  /// FᵀF in the order of the cells, if there is a transform.
  PackedMatrix<double> metric;

 private:
  void list_planes();
  void set_metric(const SurroundOptions& options);
};

}  // namespace sparsal
