// What every model of still images offers. Models are immutable and safe to share between threads.
#pragma once

#include "sparsal/array.hpp"
#include "sparsal/execution.hpp"
#include "sparsal/image.hpp"

namespace sparsal {

class Model {
 public:
  virtual ~Model() = default;

  /// The saliency map: the image's size, scaled to [0, 1]; all zeros if nothing stands out.
  Map predict(const ImageView& image, const Execution& execution = {}) const;

  /// The blurred map at the model's working size, before it is scaled. `image` is valid.
  virtual Map working_map(const ImageView& image, const Execution& execution) const = 0;
};

}  // namespace sparsal
