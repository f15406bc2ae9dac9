// The settings of the shipped models, all chosen on OSIE.
#include "sparsal/dictionary.hpp"

namespace sparsal {

std::vector<FeatureSpec> DictionaryOptions::default_features() {
  return {FeatureSpec::of("surround")};
}

DictionaryOptions DictionaryOptions::paper() {
  DictionaryOptions options;
  options.grid = 64;
  options.features = {FeatureSpec::of("sift"), FeatureSpec::of("color_rarity"),
                      FeatureSpec::of("gabor_rarity")};
  options.atoms = 256;
  options.l1 = 0.15;
  options.l2 = 0.01;
  options.positive = false;
  options.beta = 0.01;
  options.readout = Readout::joint;
  options.blur = 0.025;
  options.target = FixationTarget::density;
  options.mirror = false;
  return options;
}

DictionaryOptions DictionaryOptions::deep() {
  DictionaryOptions options;
  options.grid = 32;
  options.features = {FeatureSpec::of("dinov2")};
  return options;
}

}  // namespace sparsal
