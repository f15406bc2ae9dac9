#include "models/surround/picture.hpp"

#include <algorithm>

#include "image/range.hpp"
#include "models/surround/options.hpp"
#include "models/surround/steps.hpp"

namespace sparsal {
namespace {

// max(z, 0)³ of the standard scores: next to nothing on a photograph, and large for a lone outlier.
void keep_outliers(Map& scores) {
  if (value_range(scores, {1}).is_flat()) return;
  const auto [mean, deviation] = moments(scores);
  for (float& score : scores.values) {
    const double z = std::max((score - mean) / deviation, 0.0);
    score = static_cast<float>(z * z * z);
  }
}

}  // namespace

Picture::Picture(const Planes& rgb, Size image, const SurroundOptions& options,
                 const Execution& execution)
    : image_(image), options_(options), context_(context_options(options)) {
  parallel_for(context_.scales.empty() ? 1 : 2, execution, [&](Index part, int) {
    if (part == 0) levels_ = make_pyramid(rgb, image, options_, execution);
    if (part == 1) context_levels_ = make_pyramid(rgb, image, context_, execution);
  });
}

std::vector<CodingJob> Picture::jobs() const {
  std::vector<CodingJob> jobs = spatial_jobs(context_levels_, context_);
  for (CodingJob& job : spatial_jobs(levels_, options_)) jobs.push_back(std::move(job));
  return jobs;
}

Map Picture::merge(const std::vector<Map>& scores, const Execution& execution) const {
  const Size size = working_size(image_, options_);
  const auto fine = scores.begin() + static_cast<Index>(context_levels_.size());
  Map merged = mean_of_levels({fine, fine + static_cast<Index>(levels_.size())}, image_, options_,
                              size, execution);
  if (context_levels_.empty()) return merged;
  std::vector<Map> context(scores.begin(), fine);
  std::for_each(context.begin(), context.end(), keep_outliers);
  add(mean_of_levels(context, image_, context_, size, execution),
      options_.context_weight * moments(merged).deviation, merged);
  return merged;
}

Map surround_map(const Planes& rgb, Size image, const SurroundOptions& options,
                 const Execution& execution) {
  const Picture picture(rgb, image, options, execution);  // Patches x and their surrounds S.
  const std::vector<Map> scores = score_patches(picture.jobs(), execution);  // Eq. 7 and eq. 8.
  return finish(picture.merge(scores, execution), options, execution);  // Accumulation by pixel.
}

}  // namespace sparsal
