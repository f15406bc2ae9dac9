#include "models/dictionary/grid.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "image/blur.hpp"
#include "image/range.hpp"
#include "image/resize.hpp"
#include "models/dictionary/options.hpp"

namespace sparsal {
namespace {

Map channel_of(const Volume& volume, Index channel) {
  const auto [rows, cols, dim] = volume.shape;
  return Map(MapView(volume.values.data() + channel, rows, cols, cols * dim, dim));
}

void normalize(Map& channel, PerImage mode, const Execution& execution) {
  if (mode == PerImage::none) return;
  if (mode == PerImage::range) return scale_to_unit_range(channel, execution);
  Eigen::Map<Eigen::ArrayXf> values(channel.data(), channel.size());
  if (value_range(channel, execution).is_flat()) {
    values = 0;
    return;
  }
  values -= static_cast<float>(values.cast<double>().mean());
  if (mode == PerImage::standardize) {
    values /= static_cast<float>(std::sqrt(values.cast<double>().square().mean()));
  }
}

void check(const Volume& volume, const FeatureSpec& spec) {
  const auto copies = static_cast<Index>(spec.context.size()) + 1;
  require(!volume.values.empty(), "the feature '", spec.kind, "' gave an empty grid");
  require(volume.shape[2] * copies <= kMaxFeatureDim, "the feature '", spec.kind, "' has ",
          volume.shape[2] * copies, " dimensions; the limit is ", kMaxFeatureDim);
  const Eigen::Map<const Eigen::ArrayXf> values(volume.values.data(),
                                                static_cast<Index>(volume.values.size()));
  require((values * 0).sum() == 0, "the feature '", spec.kind, "' gave NaN or infinity");
}

}  // namespace

Volume stack(const std::vector<Map>& channels) {
  const auto count = static_cast<Index>(channels.size());
  Volume volume(channels[0].rows, channels[0].cols, count);
  for (Index c = 0; c < count; ++c) {
    const Map& channel = channels[c];
    for (Index i = 0; i < channel.size(); ++i) volume.values[i * count + c] = channel.values[i];
  }
  return volume;
}

GridImage::GridImage(const ImageView& image, const DictionaryOptions& options,
                     const Execution& execution)
    : execution_(execution), grid_(fit_long_side(image.size(), options.grid)) {
  for (const FeatureSpec& spec : options.features)
    largest_cell_ = std::max(largest_cell_, spec.cell);
  planes_[largest_cell_] = resize(image, size_at(largest_cell_), execution);
}

bool GridImage::is_flat() const {
  const Planes& rgb = planes_.at(largest_cell_);
  return std::all_of(rgb.begin(), rgb.end(),
                     [&](const Map& plane) { return value_range(plane, execution_).is_flat(); });
}

const Planes& GridImage::planes(int cell) {
  if (planes_.count(cell) == 0) {
    planes_[cell] = resize(planes_.at(largest_cell_), size_at(cell), execution_);
  }
  return planes_.at(cell);
}

Matrix<float> GridImage::vectors(const Feature& feature, const FeatureSpec& spec) {
  if (const std::pair call{&feature, spec.cell}; call != last_call_) {
    last_volume_ = feature.compute(planes(spec.cell), spec.cell, execution_);
    last_call_ = call;
  }
  check(last_volume_, spec);
  Volume volume = last_volume_;
  const bool is_on_grid = volume.shape[0] == grid_.height && volume.shape[1] == grid_.width;
  if (!is_on_grid || spec.per_image != PerImage::none || !spec.context.empty()) {
    const auto long_side = static_cast<double>(std::max(grid_.width, grid_.height));
    std::vector<Map> channels;
    for (Index c = 0; c < volume.shape[2]; ++c) {
      Map channel = resize(channel_of(volume, c), grid_, execution_);
      normalize(channel, spec.per_image, execution_);
      channels.push_back(channel);
      for (const double sigma : spec.context) {
        channels.push_back(blur(channel, sigma * long_side, execution_));
      }
    }
    volume = stack(channels);
  }
  Matrix<float> vectors;
  vectors.rows = grid_.width * grid_.height;
  vectors.cols = volume.shape[2];
  vectors.values = std::move(volume.values);
  return vectors;
}

}  // namespace sparsal
