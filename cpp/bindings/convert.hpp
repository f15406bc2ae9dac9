// Conversions between NumPy's arrays and the library's, without copies.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <chrono>
#include <optional>
#include <utility>

#include "runtime/require.hpp"
#include "sparsal/execution.hpp"
#include "sparsal/image.hpp"

namespace sparsal::bindings {

namespace py = pybind11;
using namespace pybind11::literals;

using Threads = std::optional<int>;

/// An aligned array with any strides; other dtypes are converted.
template <class T>
using Array = py::array_t<T, py::array::forcecast | py::detail::npy_api::NPY_ARRAY_ALIGNED_>;

/// Returns `work(execution)`, run without the GIL and stopped by Ctrl-C.
template <class Work>
auto run_released(Threads threads, Work&& work) {
  using Clock = std::chrono::steady_clock;
  const auto check_signals = [last = Clock::now()]() mutable {
    if (Clock::now() - last < std::chrono::milliseconds(100)) return;
    last = Clock::now();
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  };
  const Execution execution{threads, check_signals};
  const py::gil_scoped_release released;
  return work(execution);
}

template <class T>
MatrixView<T> matrix_view(const char* name, const Array<T>& array) {
  require(array.ndim() == 2, name, " must have 2 dimensions, not ", array.ndim());
  constexpr Index kItem = sizeof(T);
  return {array.data(), array.shape(0), array.shape(1), array.strides(0) / kItem,
          array.strides(1) / kItem};
}

/// (H, W) or (H, W, channels) of uint8, uint16, float32 or float64, in RGB order.
ImageView image_view(const py::array& array);

template <class T>
py::array_t<T> to_array(Buffer<T>&& values, const std::vector<Index>& shape) {
  auto* owned = new Buffer<T>(std::move(values));
  const py::capsule owner(owned, [](void* buffer) { delete static_cast<Buffer<T>*>(buffer); });
  return py::array_t<T>(shape, owned->data(), owner);
}

template <class T>
py::array_t<T> to_array(Matrix<T>&& matrix) {
  return to_array(std::move(matrix.values), {matrix.rows, matrix.cols});
}

inline py::array_t<float> to_array(Volume&& volume) {
  return to_array(std::move(volume.values), {volume.shape.begin(), volume.shape.end()});
}

}  // namespace sparsal::bindings
