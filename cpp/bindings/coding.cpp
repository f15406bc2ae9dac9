#include "coding/lasso_fields.hpp"
#include "options.hpp"

namespace sparsal::bindings {
namespace {

template <class T>
SparseCodes<T> encode(const Coder<T>& coder, const Array<T>& signals,
                      const std::optional<Array<T>>& start, Threads threads) {
  const MatrixView<T> view = matrix_view("X", signals);
  const auto start_view = start ? std::optional(matrix_view("start", *start)) : std::nullopt;
  return run_released(threads, [&](const Execution& execution) {
    return coder.encode(view, execution, start_view);
  });
}

template <class T>
py::tuple encode_sparse(const Coder<T>& coder, const Array<T>& signals,
                        const std::optional<Array<T>>& start, Threads threads) {
  SparseCodes<T> codes = encode(coder, signals, start, threads);
  const Index count = codes.offsets.back();
  const Index rows = codes.rows();
  return py::make_tuple(to_array(std::move(codes.values), {count}),
                        to_array(std::move(codes.indices), {count}),
                        to_array(std::move(codes.offsets), {rows + 1}));
}

// `zeros` comes from NumPy, which has the fastest way to get a large zeroed array.
template <class T>
void encode_dense(const Coder<T>& coder, const Array<T>& signals,
                  const std::optional<Array<T>>& start, Threads threads,
                  py::array_t<T, py::array::c_style> zeros) {
  const SparseCodes<T> codes = encode(coder, signals, start, threads);
  require(zeros.size() == codes.rows() * codes.atoms, "zeros must have one entry for each weight");
  codes.scatter(zeros.mutable_data());
}

template <class T>
void bind_coder(py::module_& module, const char* name) {
  py::class_<Coder<T>>(module, name)
      .def(py::init([](const Array<T>& dictionary, const py::dict& options) {
             return Coder<T>(matrix_view("D", dictionary), from_dict<LassoOptions>(options));
           }),
           "dictionary"_a, "options"_a)
      .def("sparse", &encode_sparse<T>, "signals"_a, "start"_a, "threads"_a)
      .def("dense", &encode_dense<T>, "signals"_a, "start"_a, "threads"_a, "zeros"_a.noconvert())
      .def("dictionary",
           [](const Coder<T>& coder) { return to_array(Matrix<T>(coder.dictionary())); })
      .def("options", [](const Coder<T>& coder) { return to_dict(coder.options()); });
}

}  // namespace

void bind_coding(py::module_& module) {
  bind_coder<float>(module, "Coder32");
  bind_coder<double>(module, "Coder64");
}

}  // namespace sparsal::bindings
