// Prediction (Guo and Chen, section VI.A).
#include "sparsal/dictionary.hpp"

#include "image/blur.hpp"
#include "image/resize.hpp"
#include "kernels/product.hpp"
#include "models/dictionary/grid.hpp"
#include "models/dictionary/kinds.hpp"
#include "models/dictionary/options.hpp"
#include "models/dictionary/projection.hpp"
#include "models/dictionary/readout.hpp"
#include "runtime/parallel.hpp"
#include "storage/encoding.hpp"

namespace sparsal {
namespace {

constexpr Index kSmoothSide = 128;  // A coarser grid is enlarged before its blur.

}  // namespace

DictionarySaliency::DictionarySaliency(DictionaryOptions options, const FeatureKinds& kinds,
                                       std::optional<DictionaryWeights> weights)
    : options_(std::move(options)) {
  validate(options_);
  std::string previous;
  for (FeatureSpec& spec : options_.features) {
    const auto feature = make_feature(spec, kinds);
    // Neighbours that differ only in their later steps share one feature, and so its work.
    const std::string identity = spec.kind + encode_file(spec.options);
    features_.push_back(identity == previous ? features_.back() : feature);
    previous = identity;
  }
  if (weights) set_weights(std::move(*weights));
}

void DictionarySaliency::set_weights(DictionaryWeights weights) {
  validate(weights, options_);
  weights_ = std::make_shared<const DictionaryWeights>(std::move(weights));
  if (options_.atoms > 0) coder_.emplace(weights_->atoms, lasso_options(options_));
}

Planes DictionarySaliency::feature_image(const ImageView& image, int cell,
                                         const Execution& execution) const {
  validate(image);
  require_between("cell", cell, 1, kMaxFeatureSide / options_.grid);
  return GridImage(image, options_, execution).planes(cell);
}

Map DictionarySaliency::working_map(const ImageView& image, const Execution& execution) const {
  require(weights_ != nullptr, "this model is not trained; use the model that training returns");
  GridImage resized(image, options_, execution);
  Map scores(resized.grid().height, resized.grid().width, 0.0F);

  if (!resized.is_flat()) {
    Matrix<float> signals(scores.size(), signal_dim(weights_->projections));
    Index first = 0;
    for (std::size_t f = 0; f < features_.size(); ++f) {
      const FeatureSpec& spec = options_.features[f];
      const FeatureProjection& projection = weights_->projections[f];
      project_into(projection, spec, resized.vectors(*features_[f], spec), signals, first,
                   execution);
      first += projection.scale.cols;
    }
    const SparseCodes<float> codes =
        coder_ ? coder_->encode(signals, execution) : SparseCodes<float>();
    for (Index i = 0; i < scores.size(); ++i) {
      const float score = coder_ ? read_out(*weights_, codes, i)
                                 : kernels::product<float>().dot(
                                       signals.row(i), weights_->readout.data(), signals.cols);
      require(std::abs(score) < 1e30F, "the model's weights give a score that overflows");
      scores.values[i] = options_.readout == Readout::tuned ? logistic(score) : score;
    }
  }

  const Index zoom = divide_up(kSmoothSide, options_.grid);
  return blur(resize(scores, {zoom * scores.cols, zoom * scores.rows}, execution),
              options_.blur * static_cast<double>(zoom * options_.grid), execution);
}

}  // namespace sparsal
