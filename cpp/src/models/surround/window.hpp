// The pixels that one tile of centres and their surrounds cover, in each frame.
#pragma once

#include <vector>

#include "image/pixels.hpp"
#include "models/surround/layout.hpp"

namespace sparsal {

/// What is at (x, y) in frame 0 is at (x + dx, y + dy) in this one. Null planes: it does not exist.
struct Frame {
  const Planes* planes = nullptr;
  Index dx = 0;
  Index dy = 0;
};

struct Tile {
  const SurroundOptions* options;
  const SurroundLayout* layout;
  const std::vector<Frame>* frames;
  Index row;  ///< Of the first centre, in the image's grid of centres.
  Index col;
};

/// For one thread. Its memory is reused from tile to tile.
template <class T>
class TileWindow {
 public:
  void load(const Tile& tile);

  /// (channels, plane_stride)
  const T* frame(int number) const { return values_.data() + number * frame_stride_; }

  /// Writes NaN into `values` for each atom that the tile's centre (row, col) must do without.
  void mark_missing_atoms(Index row, Index col, T* values) const;

 private:
  void copy(const Frame& frame, T* window);

  Tile tile_{};
  Index frame_stride_ = 0;
  Buffer<T> values_;
  Buffer<Index> source_columns_;  // The image's column for each of the window's.
};

}  // namespace sparsal
