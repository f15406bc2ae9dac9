#include <pybind11/stl/filesystem.h>

#include "records.hpp"
#include "sparsal/model_file.hpp"

namespace sparsal::bindings {
namespace {

using SamplePair = std::pair<Array<float>, Array<float>>;

template <Map (Model::*Method)(const ImageView&, const Execution&) const>
py::array_t<float> map_of(const Model& model, const py::array& pixels, Threads threads) {
  const ImageView image = image_view(pixels);
  return to_array(run_released(
      threads, [&](const Execution& execution) { return (model.*Method)(image, execution); }));
}

py::tuple calibration_sample(const Model& model, const py::array& pixels,
                             const Array<double>& points, Threads threads) {
  const ImageView image = image_view(pixels);
  const FixationsView fixations = matrix_view("fixations", points);
  CalibrationSample sample = run_released(threads, [&](const Execution& execution) {
    return model.calibration_sample(image, fixations, execution);
  });
  return py::make_tuple(to_array(std::move(sample.saliency)), to_array(std::move(sample.counts)));
}

void calibrate(Model& model, const std::vector<SamplePair>& pairs) {
  std::vector<CalibrationSample> samples;
  samples.reserve(pairs.size());
  for (const auto& [saliency, counts] : pairs) {
    samples.push_back({Map(matrix_view("saliency", saliency)), Map(matrix_view("counts", counts))});
  }
  model.set_calibration(run_released(
      1, [&](const Execution& execution) { return fit_calibration(samples, execution); }));
}

void translate(std::exception_ptr thrown) {  // NOLINT(performance-unnecessary-value-param)
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const std::filesystem::filesystem_error& error) {
    const std::error_condition cause = error.code().default_error_condition();
    py::set_error(PyExc_OSError,
                  py::make_tuple(cause.value(), cause.message(), py::str(py::cast(error.path1()))));
  } catch (const std::invalid_argument& error) {
    // The message may quote bytes of a damaged file or of a path that are not UTF-8.
    py::set_error(PyExc_ValueError, py::bytes(error.what()).attr("decode")("utf-8", "replace"));
  }
}

}  // namespace

void bind_models(py::module_& module) {
  py::register_local_exception_translator(translate);
  py::class_<Model, std::shared_ptr<Model>>(module, "Model")
      .def("predict", &map_of<&Model::predict>, "pixels"_a, "threads"_a)
      .def("density", &map_of<&Model::density>, "pixels"_a, "threads"_a)
      .def("working_density", &map_of<&Model::working_density>, "pixels"_a, "threads"_a)
      .def("calibration_sample", &calibration_sample, "pixels"_a, "fixations"_a, "threads"_a)
      .def("calibrate", &calibrate, "samples"_a)
      .def("save", &save_model, "path"_a)
      .def("to_bytes", [](const Model& model) { return py::bytes(model_to_bytes(model)); });
  module.def(
      "load",
      [](const std::filesystem::path& name_or_path, const py::dict& kinds) {
        return load_model(name_or_path, python_kinds(kinds));
      },
      "name_or_path"_a, "kinds"_a);
  module.def(
      "from_bytes",
      [](const py::bytes& data, const py::dict& kinds) {
        return model_from_bytes(std::string_view(data), python_kinds(kinds));
      },
      "data"_a, "kinds"_a);
}

}  // namespace sparsal::bindings
