// Codes patches in float32, with a table of the products of shifted patches that a tile shares.
#pragma once

#include <optional>
#include <vector>

#include "coding/solver.hpp"
#include "models/surround/window.hpp"

namespace sparsal {

/// For one thread. Its memory is reused from tile to tile.
class SharedGramCoder {
 public:
  void load(const Tile& tile);

  /// Of the tile's centre (row, col); nothing if float32 cannot reach the optimum.
  std::optional<float> score(Index row, Index col);

 private:
  void fill_table();
  float products_with(Index patch, float* out) const;
  const float* column(Index atom);

  Tile tile_{};
  TileWindow<float> window_;
  Buffer<float> table_;            // (shared planes, table_stride)
  const float* corner_ = nullptr;  // Of the current surround, in the table's first plane.
  Buffer<float> pixel_products_;
  Buffer<float> correlations_;
  std::vector<Buffer<float>> columns_;
  std::size_t columns_used_ = 0;  // By the current centre.
  Solver<float> solver_;
};

}  // namespace sparsal
