#include "sparsal/surround.hpp"

#include <utility>

#include "image/resize.hpp"
#include "models/surround/options.hpp"
#include "models/surround/steps.hpp"

namespace sparsal {
namespace {

// Algorithm 1, up to the accumulation: eq. 7 and eq. 8 for every patch at every scale.
std::vector<Map> score_image(const ImageView& image, const SurroundOptions& options,
                             const Execution& execution) {
  const Planes rgb = resize(image, working_size(image.size(), options), execution);
  return score_pyramid(make_pyramid(rgb, image.size(), options, execution), options, execution);
}

}  // namespace

SurroundSaliency::SurroundSaliency(SurroundOptions options) : options_(std::move(options)) {
  validate(options_);
}

std::vector<Map> SurroundSaliency::patch_scores(const ImageView& image,
                                                const Execution& execution) const {
  validate(image);
  return score_image(image, options_, execution);
}

Map SurroundSaliency::working_map(const ImageView& image, const Execution& execution) const {
  return merge_scores(score_image(image, options_, execution), image.size(), options_, execution);
}

}  // namespace sparsal
