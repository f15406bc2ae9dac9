// What every model of still images offers. Models are immutable and safe to share between threads.
#pragma once

#include <optional>

#include "sparsal/array.hpp"
#include "sparsal/calibration.hpp"
#include "sparsal/execution.hpp"
#include "sparsal/image.hpp"

namespace sparsal {

/// (n, 2): x and y in pixels, 0-based.
using FixationsView = MatrixView<double>;

class Model {
 public:
  virtual ~Model() = default;

  /// The saliency map: the image's size, scaled to [0, 1]; all zeros if nothing stands out.
  Map predict(const ImageView& image, const Execution& execution = {}) const;

  /// The probability that a fixation lands on each pixel, centre prior included. It sums to 1.
  Map density(const ImageView& image, const Execution& execution = {}) const;

  /// The density at the model's working size, which is cheap for a huge image. It sums to 1.
  Map working_density(const ImageView& image, const Execution& execution = {}) const;

  /// The model's own calibration, or else the shipped one of the surround model.
  Calibration calibration() const;

  /// One image's input to `fit_calibration`.
  CalibrationSample calibration_sample(const ImageView& image, FixationsView fixations,
                                       const Execution& execution = {}) const;

  /// Call it before the model is shared.
  void set_calibration(Calibration calibration);

  /// The blurred map at the model's working size, before it is scaled. `image` is valid.
  virtual Map working_map(const ImageView& image, const Execution& execution) const = 0;

 private:
  std::optional<Calibration> calibration_;
};

}  // namespace sparsal
