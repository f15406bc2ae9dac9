// The Gram provider of a surround: products of shifted patches in one tile of the image.
#pragma once

#include <vector>

#include "image/pixels.hpp"
#include "kernels/lasso.hpp"
#include "models/surround/layout.hpp"

namespace sparsal {

/// What is at (x, y) in frame 0 is at (x + dx, y + dy) in this one. Null planes: it does not exist.
struct Frame {
  const Planes* planes = nullptr;
  Index dx = 0;
  Index dy = 0;
};

/// For one thread. Its memory is reused from tile to tile.
template <class T>
class SurroundTile {
 public:
  /// Takes the tile whose first centre has its top left corner at pixel (x, y).
  void load(const SurroundLayout& layout, const std::vector<Frame>& frames, Index x, Index y);

  /// The Lasso of the centre at (row, col) in the tile, valid until the next call.
  kernels::LassoProblem<T> problem(Index row, Index col, const SurroundOptions& options);

 private:
  void copy_window(const Frame& frame, T* window);
  void compute_shared_planes();
  T products_with(Index patch, T* out);
  T correlate_with(Index patch, T* out);
  const T* column(Index atom);
  void leave_out_atoms_beyond_edges(Index x, Index y, const SurroundOptions& options);
  T* window(int frame) { return windows_.data() + frame * frame_stride_; }

  const SurroundLayout* layout_ = nullptr;
  const std::vector<Frame>* frames_ = nullptr;
  Index x_ = 0;
  Index y_ = 0;
  Index corner_ = 0;        // Of the current surround, in a window.
  Index table_corner_ = 0;  // The same in a plane of the table.
  Index frame_stride_ = 0;
  Index padded_atoms_ = 0;
  Buffer<T> windows_;             // (frames, channels, plane_stride)
  Buffer<T> table_;               // (shared planes, table_stride)
  Buffer<Index> source_columns_;  // The image's column for each of a window's.
  Buffer<T> scratch_;
  Buffer<T> filter_;
  Buffer<T> correlations_;
  std::vector<Buffer<T>> columns_;  // Those handed out for the current centre come first.
  std::vector<Index> column_atoms_;
};

}  // namespace sparsal
