#include "sparsal/model.hpp"

#include "image/pixels.hpp"
#include "image/range.hpp"
#include "image/resize.hpp"
#include "models/calibration.hpp"
#include "models/fixations.hpp"

namespace sparsal {
namespace {

constexpr Index kCalibrationSide = 64;

Map unit_working_map(const Model& model, const ImageView& image, const Execution& execution) {
  validate(image);
  Map map = model.working_map(image, execution);
  scale_to_unit_range(map, execution);
  return map;
}

}  // namespace

Map Model::predict(const ImageView& image, const Execution& execution) const {
  validate(image);
  return resize_to_unit_range(working_map(image, execution), image.size(), execution);
}

Map Model::working_density(const ImageView& image, const Execution& execution) const {
  return apply(calibration(), unit_working_map(*this, image, execution));
}

Map Model::density(const ImageView& image, const Execution& execution) const {
  return resize_to_unit_sum(working_density(image, execution), image.size(), execution);
}

CalibrationSample Model::calibration_sample(const ImageView& image, FixationsView fixations,
                                            const Execution& execution) const {
  const Map saliency = unit_working_map(*this, image, execution);
  const Size grid = fit_long_side(image.size(), kCalibrationSide);
  return {resize(saliency, grid, execution), count_fixations(fixations, image.size(), grid)};
}

void Model::set_calibration(Calibration calibration) {
  validate(calibration);
  calibration_ = std::move(calibration);
}

}  // namespace sparsal
