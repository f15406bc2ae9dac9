#include "sparsal/model.hpp"

#include "image/pixels.hpp"
#include "image/resize.hpp"

namespace sparsal {

Map Model::predict(const ImageView& image, const Execution& execution) const {
  validate(image);
  return resize_to_unit_range(working_map(image, execution), image.size(), execution);
}

}  // namespace sparsal
