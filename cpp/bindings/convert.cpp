#include "convert.hpp"

namespace sparsal::bindings {
namespace {

SampleType sample_type(const py::dtype& dtype) {
  if (dtype.equal(py::dtype::of<std::uint8_t>())) return SampleType::uint8;
  if (dtype.equal(py::dtype::of<std::uint16_t>())) return SampleType::uint16;
  if (dtype.equal(py::dtype::of<float>())) return SampleType::float32;
  if (dtype.equal(py::dtype::of<double>())) return SampleType::float64;
  throw py::type_error("image must be uint8, uint16, float32 or float64, not " +
                       std::string(py::str(dtype)));
}

}  // namespace

ImageView image_view(const py::array& array) {
  if (array.ndim() != 2 && (array.ndim() != 3 || array.shape(2) > 4)) {
    throw py::value_error("image must have the shape (H, W), (H, W, 3) or (H, W, 4), not " +
                          std::string(py::str(array.attr("shape"))));
  }
  ImageView image;
  image.data = array.data();
  image.type = sample_type(array.dtype());
  image.height = array.shape(0);
  image.width = array.shape(1);
  image.channels = array.ndim() == 3 ? static_cast<int>(array.shape(2)) : 1;
  image.row_stride = array.strides(0);
  image.pixel_stride = array.strides(1);
  image.channel_stride = array.ndim() == 3 ? array.strides(2) : 0;
  return image;
}

}  // namespace sparsal::bindings
