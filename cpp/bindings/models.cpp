#include "convert.hpp"
#include "sparsal/model.hpp"

namespace sparsal::bindings {

void bind_models(py::module_& module) {
  py::class_<Model, std::shared_ptr<Model>>(module, "Model")
      .def(
          "predict",
          [](const Model& model, const py::array& pixels, Threads threads) {
            const ImageView image = image_view(pixels);
            return to_array(run_released(threads, [&](const Execution& execution) {
              return model.predict(image, execution);
            }));
          },
          "pixels"_a, "threads"_a);
}

}  // namespace sparsal::bindings
