// From an image to each feature's vectors on the model's grid.
#pragma once

#include <map>

#include "sparsal/dictionary.hpp"

namespace sparsal {

/// (rows, cols, channels) from maps of one size.
Volume stack(const std::vector<Map>& channels);

/// One image at the sizes that a model's features ask for. Only the largest reads the pixels.
class GridImage {
 public:
  GridImage(const ImageView& image, const DictionaryOptions& options, const Execution& execution);

  Size grid() const { return grid_; }
  bool is_flat() const;
  const Planes& planes(int cell);

  /// (cells, dim): the feature after its per-image steps, before its projection. Calls in a row
  /// with one `feature` and cell compute it once.
  Matrix<float> vectors(const Feature& feature, const FeatureSpec& spec);

 private:
  Size size_at(int cell) const { return {grid_.width * cell, grid_.height * cell}; }

  const Execution& execution_;
  Size grid_;
  int largest_cell_ = 1;
  std::map<int, Planes> planes_;
  std::pair<const Feature*, int> last_call_{};
  Volume last_volume_;
};

}  // namespace sparsal
