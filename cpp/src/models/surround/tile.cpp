#include "models/surround/tile.hpp"

#include <algorithm>
#include <limits>

namespace sparsal {

template <class T>
void SurroundTile<T>::load(const SurroundLayout& layout, const std::vector<Frame>& frames, Index x,
                           Index y) {
  if (layout_ != &layout) {
    layout_ = &layout;
    const Index plane = layout.shape.plane_stride;
    frame_stride_ = layout.shape.channels * plane;
    padded_atoms_ = round_up(layout.atom_count(), kernels::kPanel<T>);
    windows_.assign(layout.frames * frame_stride_ + kernels::kPatchSlack, 0);
    table_.clear();  // Or growing would copy it.
    table_.resize(layout.table_size() + kernels::kPatchSlack);
    scratch_.assign(layout.frames * plane + kernels::kPatchSlack, 0);
    filter_.resize(2 * round_up(layout.dimensions(), kernels::kPanel<T>));
    correlations_.assign(padded_atoms_, 0);
    columns_.clear();
  }
  frames_ = &frames;
  x_ = x;
  y_ = y;
  for (int f = 0; f < layout.frames; ++f) {
    if (frames[f].planes != nullptr) copy_window(frames[f], window(f));
  }
  compute_shared_planes();
}

// Beyond its edges the image is mirrored, whether or not atoms may lie there.
template <class T>
void SurroundTile<T>::copy_window(const Frame& frame, T* window) {
  const Index cell = layout_->cell;
  const Index width = layout_->shape.width;
  const Index left = x_ + frame.dx - layout_->radius * cell;
  const Index top = y_ + frame.dy - layout_->radius * cell;
  const Size size = size_of((*frame.planes)[0]);
  source_columns_.resize(width * cell);
  for (Index x = 0; x < width * cell; ++x) source_columns_[x] = reflect(left + x, size.width);
  const Index plane_stride = layout_->shape.plane_stride;
  for (Index y = 0; y < layout_->height * cell; ++y) {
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
void SurroundTile<T>::compute_shared_planes() {
  const kernels::WindowShape& shape = layout_->shape;
  const auto& kernel = kernels::patches<T>();
  const SharedPlane* previous = nullptr;
  T* out = table_.data();
  for (const SharedPlane& plane : layout_->planes) {
    const Index length = layout_->height * shape.width - plane.shift;
    if (previous == nullptr || !plane.shares_pixels(*previous)) {
      kernel.pixel_products(window(plane.first_frame), window(plane.second_frame) + plane.shift,
                            shape, length, scratch_.data());
    }
    const Index tops = divide_up(length, shape.width) - (shape.patch - 1) - plane.phase;
    kernel.box_sums(scratch_.data() + plane.phase * shape.width, shape, layout_->stride,
                    divide_up(tops, layout_->stride), out);
    out += layout_->table_stride;
    previous = &plane;
  }
}

// Writes the patch's products with all atoms, and returns that with the centre.
template <class T>
T SurroundTile<T>::products_with(Index patch, T* out) {
  if (!layout_->shares()) return correlate_with(patch, out);
  const std::int32_t* entries = layout_->entries.row(patch);
  const T* table = table_.data() + table_corner_;
  const Index count = layout_->atom_count();
  for (Index j = 0; j < count; ++j) out[j] = table[entries[j]];
  return table[entries[count]];
}

// Without sharing: the surround, filtered by FᵀF times the patch.
template <class T>
T SurroundTile<T>::correlate_with(Index patch, T* out) {
  const SurroundLayout& layout = *layout_;
  const kernels::WindowShape& shape = layout.shape;
  const Index count = layout.atom_count();
  const T* source =
      window(patch < count ? layout.atoms[patch].frame : 0) + corner_ + layout.positions[patch];
  T* filter = filter_.data();
  for (Index c = 0, d = 0; c < shape.channels; ++c) {
    for (Index y = 0; y < shape.patch; ++y, d += shape.patch) {
      std::copy_n(source + c * shape.plane_stride + y * shape.width, shape.patch, filter + d);
    }
  }
  if constexpr (std::is_same_v<T, double>) {
    if (layout.metric.padded_cols() > 0) {
      filter += filter_.size() / 2;
      layout.metric.multiply({filter_.data(), 1, layout.dimensions()}, filter, 0);
    }
  }
  for (int f = 0; f < layout.frames; ++f) {
    if ((*frames_)[f].planes == nullptr) continue;
    kernels::patches<T>().correlate(window(f) + corner_, shape, filter, 2 * layout.radius + 1,
                                    scratch_.data() + f * shape.plane_stride);
  }
  for (Index j = 0; j < count; ++j) {
    out[j] = scratch_[layout.atoms[j].frame * shape.plane_stride + layout.positions[j]];
  }
  return scratch_[layout.positions[count]];
}

template <class T>
const T* SurroundTile<T>::column(Index atom) {
  if (!layout_->shares()) {  // An atom may leave and join again, and its column is dear.
    const auto known = std::find(column_atoms_.begin(), column_atoms_.end(), atom);
    if (known != column_atoms_.end()) return columns_[known - column_atoms_.begin()].data();
  }
  if (column_atoms_.size() == columns_.size()) columns_.emplace_back(padded_atoms_, T(0));
  T* out = columns_[column_atoms_.size()].data();
  column_atoms_.push_back(atom);
  products_with(atom, out);
  return out;
}

template <class T>
void SurroundTile<T>::leave_out_atoms_beyond_edges(Index x, Index y,
                                                   const SurroundOptions& options) {
  const Size size = size_of((*frames_->front().planes)[0]);
  const Index patch_size = options.patch_size;
  const auto inside = [&](const Frame& frame, Index dx, Index dy) {
    if (options.mirror_edges && &frame == frames_->data()) return true;
    const Index left = x + frame.dx + dx;
    const Index top = y + frame.dy + dy;
    return frame.planes != nullptr && left >= 0 && top >= 0 && left + patch_size <= size.width &&
           top + patch_size <= size.height;
  };
  const Index reach = layout_->radius * layout_->cell;
  const auto holds_surround = [&](const Frame& frame) {
    return inside(frame, -reach, -reach) && inside(frame, reach, reach);
  };
  if (std::all_of(frames_->begin(), frames_->end(), holds_surround)) return;
  for (Index j = 0; j < layout_->atom_count(); ++j) {
    const Atom& atom = layout_->atoms[j];
    if (!inside((*frames_)[atom.frame], atom.dx, atom.dy)) {
      correlations_[j] = std::numeric_limits<T>::quiet_NaN();
    }
  }
}

template <class T>
kernels::LassoProblem<T> SurroundTile<T>::problem(Index row, Index col,
                                                  const SurroundOptions& options) {
  const Index count = layout_->atom_count();
  corner_ = (row * layout_->shape.width + col) * layout_->stride;
  table_corner_ = row * layout_->shape.width + col * layout_->stride;
  column_atoms_.clear();
  kernels::LassoProblem<T> task{};
  task.energy = products_with(count, correlations_.data());
  leave_out_atoms_beyond_edges(x_ + col * options.stride, y_ + row * options.stride, options);
  task.correlations = correlations_.data();
  task.atoms = padded_atoms_;
  task.rank = options.l2 > 0 ? count : std::min(count, layout_->dimensions());
  task.gram = {
      [](void* self, Index atom) { return static_cast<SurroundTile*>(self)->column(atom); }, this};
  task.l1 = static_cast<T>(options.l1);
  task.l2 = static_cast<T>(options.l2);
  task.max_nonzeros = -1;
  task.distortion = -1;
  return task;
}

template class SurroundTile<float>;
template class SurroundTile<double>;

}  // namespace sparsal
