#include "models/surround/window.hpp"

#include <algorithm>
#include <limits>

namespace sparsal {

template <class T>
void TileWindow<T>::load(const Tile& tile) {
  const SurroundLayout& layout = *tile.layout;
  if (tile.layout != tile_.layout) {
    frame_stride_ = layout.shape.channels * layout.shape.plane_stride;
    values_.assign(layout.frames * frame_stride_ + kernels::kPatchSlack, 0);
  }
  tile_ = tile;
  for (int f = 0; f < layout.frames; ++f) {
    const Frame& frame = (*tile.frames)[f];
    if (frame.planes != nullptr) copy(frame, values_.data() + f * frame_stride_);
  }
}

// Beyond its edges the image is mirrored, whether or not atoms may lie there.
template <class T>
void TileWindow<T>::copy(const Frame& frame, T* window) {
  const SurroundLayout& layout = *tile_.layout;
  const Index cell = layout.cell;
  const Index width = layout.shape.width;
  const Index left = tile_.col * tile_.options->stride + frame.dx - layout.radius * cell;
  const Index top = tile_.row * tile_.options->stride + frame.dy - layout.radius * cell;
  const Size size = size_of((*frame.planes)[0]);
  source_columns_.resize(width * cell);
  for (Index x = 0; x < width * cell; ++x) source_columns_[x] = reflect(left + x, size.width);
  const Index plane_stride = layout.shape.plane_stride;
  for (Index y = 0; y < layout.height * cell; ++y) {
    const Index source_row = reflect(top + y, size.height);
    for (Index c = 0; c < 3; ++c) {
      const float* pixels = (*frame.planes)[c].row(source_row);
      T* out = window + (c * cell + y % cell) * cell * plane_stride + y / cell * width;
      for (Index dx = 0; dx < cell; ++dx, out += plane_stride) {
        const Index* sources = source_columns_.data() + dx;
        for (Index col = 0; col < width; ++col) out[col] = pixels[sources[col * cell]];
      }
    }
  }
}

template <class T>
void TileWindow<T>::mark_missing_atoms(Index row, Index col, T* values) const {
  const SurroundOptions& options = *tile_.options;
  const SurroundLayout& layout = *tile_.layout;
  const std::vector<Frame>& frames = *tile_.frames;
  const Size size = size_of((*frames.front().planes)[0]);
  const auto inside = [&](const Frame& frame, Index dx, Index dy) {
    if (options.mirror_edges && &frame == frames.data()) return true;
    const Index left = (tile_.col + col) * options.stride + frame.dx + dx;
    const Index top = (tile_.row + row) * options.stride + frame.dy + dy;
    return frame.planes != nullptr && left >= 0 && top >= 0 &&
           left + options.patch_size <= size.width && top + options.patch_size <= size.height;
  };
  const Index reach = layout.radius * layout.cell;
  const auto holds_surround = [&](const Frame& frame) {
    return inside(frame, -reach, -reach) && inside(frame, reach, reach);
  };
  if (std::all_of(frames.begin(), frames.end(), holds_surround)) return;
  for (Index j = 0; j < layout.atom_count(); ++j) {
    const Atom& atom = layout.atoms[j];
    if (!inside(frames[atom.frame], atom.dx, atom.dy)) {
      values[j] = std::numeric_limits<T>::quiet_NaN();
    }
  }
}

template class TileWindow<float>;
template class TileWindow<double>;

}  // namespace sparsal
