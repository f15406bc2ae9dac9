#include <mutex>

#include "models/surround/options.hpp"
#include "models/video/options.hpp"
#include "options.hpp"

namespace sparsal::bindings {
namespace {

py::list patch_scores(const SurroundSaliency& model, const py::array& pixels, Threads threads) {
  const ImageView image = image_view(pixels);
  py::list result;
  for (Map& scores : run_released(threads, [&](const Execution& execution) {
         return model.patch_scores(image, execution);
       })) {
    result.append(to_array(std::move(scores)));
  }
  return result;
}

// A stream changes with each frame, and Python's threads may share one.
struct Stream {
  explicit Stream(const py::dict& options) : video(from_dict<VideoOptions>(options)) {}

  py::array_t<float> push(const py::array& pixels, Threads threads) {
    const ImageView frame = image_view(pixels);
    return to_array(run_released(threads, [&](const Execution& execution) {
      const std::lock_guard lock(mutex);
      return video.push(frame, execution);
    }));
  }

  void reset() {
    const py::gil_scoped_release released;
    const std::lock_guard lock(mutex);
    video.reset();
  }

  VideoSaliency video;
  std::mutex mutex;
};

}  // namespace

void bind_surround(py::module_& module) {
  py::class_<SurroundSaliency, Model, std::shared_ptr<SurroundSaliency>>(module, "SurroundSaliency")
      .def(py::init([](const py::dict& options) {
             return SurroundSaliency(from_dict<SurroundOptions>(options));
           }),
           "options"_a)
      .def_static("paper_options", [] { return to_dict(SurroundOptions::paper()); })
      .def("options", [](const SurroundSaliency& model) { return to_dict(model.options()); })
      .def("patch_scores", &patch_scores, "pixels"_a, "threads"_a);
  py::class_<Stream>(module, "VideoSaliency")
      .def(py::init<const py::dict&>(), "options"_a)
      .def_static("paper_options", [] { return to_dict(VideoOptions::paper()); })
      .def("options", [](const Stream& stream) { return to_dict(stream.video.options()); })
      .def("push", &Stream::push, "pixels"_a, "threads"_a)
      .def("reset", &Stream::reset);
}

}  // namespace sparsal::bindings
