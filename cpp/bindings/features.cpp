#include "sparsal/features.hpp"

#include "features/fields.hpp"
#include "options.hpp"

namespace sparsal::bindings {
namespace {

// A float array of two dimensions keeps its scale. Anything else is an image.
Map read_gray(const py::array& pixels, Threads threads) {
  if (pixels.ndim() != 2 || pixels.dtype().kind() != 'f') {
    const ImageView image = image_view(pixels);
    return run_released(threads, [&](const Execution& run) { return to_gray(image, run); });
  }
  const Array<float> values(pixels);
  Map gray(matrix_view("gray", values));
  unsigned wild = 0;
  for (const float value : gray.values) wild |= static_cast<unsigned>(!(std::abs(value) <= 1e9F));
  require(wild == 0, "gray holds NaN, infinity or a value beyond 1e9");
  return gray;
}

Planes read_planes(const py::array& pixels, Threads threads) {
  const ImageView image = image_view(pixels);
  return run_released(threads, [&](const Execution& run) { return to_planes(image, run); });
}

Planes read_lab(const py::array& pixels, Threads threads) {
  const ImageView image = image_view(pixels);
  return run_released(threads,
                      [&](const Execution& run) { return to_lab(to_planes(image, run), run); });
}

// Defines name(pixels, options, threads), and gives the options' defaults under that name.
template <class Input, class Options, class Result>
void define(py::module_& module, const char* name, Input (*read)(const py::array&, Threads),
            Result (*feature)(const Input&, const Options&, const Execution&)) {
  module.attr("DEFAULTS")[name] = to_dict(Options{});
  module.def(name, [=](const py::array& pixels, const py::dict& given, Threads threads) {
    const auto options = from_dict<Options>(given);
    const Input input = read(pixels, threads);
    return to_array(
        run_released(threads, [&](const Execution& run) { return feature(input, options, run); }));
  });
}

void bind_pca(py::module_& module) {
  module.def("fit_pca", [](const Array<float>& samples, Index components, Threads threads) {
    const auto rows = matrix_view("samples", samples);
    Pca pca =
        run_released(threads, [&](const Execution& run) { return fit_pca(rows, components, run); });
    return py::make_tuple(to_array(std::move(pca.mean), {rows.cols}),
                          to_array(std::move(pca.components)),
                          to_array(std::move(pca.variances), {components}));
  });
  module.def("project", [](const std::vector<float>& mean, const Array<float>& components,
                           const Array<float>& samples, bool unit_norm, Threads threads) {
    const Pca pca{{mean.begin(), mean.end()}, Map(matrix_view("components", components)), {}};
    const auto rows = matrix_view("samples", samples);
    return to_array(run_released(
        threads, [&](const Execution& run) { return project(pca, rows, unit_norm, run); }));
  });
}

}  // namespace

void bind_features(py::module_& module) {
  module.attr("DEFAULTS") = py::dict();
  define(module, "dense_sift", read_gray, dense_sift);
  define(module, "gray_patches", read_gray, gray_patches);
  define(module, "patch_means", read_gray, patch_means);
  define(module, "gabor_bank", read_gray, gabor_bank);
  define(module, "gabor_rarity", read_gray, gabor_rarity);
  define(module, "color_rarity", read_planes, color_rarity);
  define(module, "surroundedness", read_lab, surroundedness);
  bind_pca(module);
  module.def("gabor_kernels", [](const py::dict& options) {
    py::list result;
    for (Volume& kernel : gabor_kernels(from_dict<GaborOptions>(options))) {
      result.append(to_array(std::move(kernel)));
    }
    return result;
  });
  module.def("to_gray", [](const py::array& pixels, Threads threads) {
    return to_array(read_gray(pixels, threads));
  });
  module.def("to_lab", [](const py::array& pixels, Threads threads) {
    const ImageView image = image_view(pixels);
    return to_array(
        run_released(threads, [&](const Execution& run) { return to_lab(image, run); }));
  });
  module.def("image_signature", [](const py::array& pixels, Threads threads) {
    const Planes lab = read_lab(pixels, threads);
    return to_array(
        run_released(threads, [&](const Execution& run) { return image_signature(lab, run); }));
  });
}

}  // namespace sparsal::bindings
