// Which patches make up a surround.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "sparsal/surround.hpp"

namespace sparsal {

/// A patch, by its offset in pixels from the centre patch. Frame 0 is the centre's own.
struct Atom {
  int frame;
  int dx;
  int dy;
};

/// Adds the offsets, in multiples of `step`, with nearest ≤ max(|dx|, |dy|) ≤ farthest.
inline void add_atoms(int frame, int nearest, int farthest, int step, std::vector<Atom>& atoms) {
  const int reach = farthest / step * step;
  for (int dy = -reach; dy <= reach; dy += step) {
    for (int dx = -reach; dx <= reach; dx += step) {
      if (std::max(std::abs(dx), std::abs(dy)) >= nearest) atoms.push_back({frame, dx, dy});
    }
  }
}

inline int surround_side(const SurroundOptions& options) {
  return options.surround_size == 0 ? 3 * options.patch_size : options.surround_size;
}

inline int surround_radius(const SurroundOptions& options) {
  return (surround_side(options) - options.patch_size) / 2;
}

inline std::vector<Atom> spatial_atoms(const SurroundOptions& options) {
  const double nearest = std::ceil((1 - options.overlap) * options.patch_size - 1e-9);
  std::vector<Atom> atoms;
  add_atoms(0, std::max(1, static_cast<int>(nearest)), surround_radius(options), options.atom_step,
            atoms);
  return atoms;
}

}  // namespace sparsal
