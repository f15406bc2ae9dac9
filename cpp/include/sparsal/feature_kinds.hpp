// The features that a dictionary model is given, and how to add a kind.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "sparsal/features.hpp"
#include "sparsal/record.hpp"

namespace sparsal {

/// What is done to each channel of a feature within one image.
enum class PerImage { none, range, center, standardize };

/// How a feature's vectors are scaled to `weight`. The last two are centred and scaled with the
/// statistics of the training set.
enum class FeatureScaling {
  none,       ///< Multiplied by it.
  unit_norm,  ///< It is each vector's length.
  each,       ///< It is each dimension's deviation.
  whole,      ///< It is the vectors' root mean square length.
};

/// One entry in a model's list of features. The steps run in the order of the fields.
struct FeatureSpec {
  std::string kind;
  Record options;  ///< The kind's own.
  int cell = 5;    ///< The image is resized so that a cell of the model's grid has this side.
  PerImage per_image = PerImage::none;
  /// Adds a blurred copy of every channel for each deviation, a share of the long side.
  std::vector<double> context;
  int components = 0;  ///< The principal components to keep; 0 keeps the vectors as they are.
  FeatureScaling scaling = FeatureScaling::whole;
  double weight = 1;

  /// The defaults of a kind: "sift", "gray_patches", "color_rarity", "gabor_rarity",
  /// "gabor_energy", "lab", "surround", "surroundedness", "signature", "dinov2", or the name of the
  /// caller's own.
  static FeatureSpec of(const std::string& kind);
};

/// A kind of feature. It may be called from several threads at once.
class Feature {
 public:
  virtual ~Feature() = default;

  /// (rows, cols, dim) vectors that cover the image evenly; they are resized to the model's grid.
  /// The sides of `rgb` are `cell` times those of that grid.
  virtual Volume compute(const Planes& rgb, int cell, const Execution& execution) const = 0;
};

/// The caller's own kinds by name, each made from `FeatureSpec::options`. No built-in kind will
/// ever have a colon in its name. "dinov2" must be supplied here too, since it needs a network.
using FeatureKinds =
    std::map<std::string, std::function<std::shared_ptr<const Feature>(const Record& options)>>;

}  // namespace sparsal
