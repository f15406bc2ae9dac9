#include "records.hpp"

#include <algorithm>

#include "models/dictionary/grid.hpp"
#include "runtime/parallel.hpp"

namespace sparsal::bindings {
namespace {

struct ToPython {
  py::object operator()(std::monostate /*nothing*/) const { return py::none(); }
  py::object operator()(const Record& record) const { return record_to_dict(record); }
  py::object operator()(const List& list) const {
    py::list items;
    for (const Value& item : list) items.append(std::visit(*this, item.data));
    return std::move(items);
  }
  template <class T>
  py::object operator()(const Matrix<T>& matrix) const {
    return matrix.size() == 0 ? py::object(py::none()) : to_array(Matrix<T>(matrix));
  }
  template <class T>
  py::object operator()(const T& value) const {
    return py::cast(value);
  }
};

Value to_value(const std::string& name, const py::handle& given) {
  if (given.is_none()) return {};
  if (py::isinstance<py::bool_>(given)) return {given.cast<bool>()};
  if (py::isinstance<py::float_>(given)) return {given.cast<double>()};
  if (py::isinstance<py::str>(given)) return {given.cast<std::string>()};
  if (py::isinstance<py::dict>(given)) return {record_from_dict(given.cast<py::dict>())};
  if (py::isinstance<py::int_>(given)) {
    require(given.attr("bit_length")().cast<int>() < 64, name, " is out of range");
    return {given.cast<std::int64_t>()};
  }
  if (py::isinstance<py::list>(given) || py::isinstance<py::tuple>(given)) {
    List items;
    for (const py::handle item : given) items.push_back(to_value(name, item));
    return {std::move(items)};
  }
  if (py::isinstance<py::array>(given) && given.cast<py::array>().ndim() == 2) {
    return {Matrix<double>(matrix_view(name.c_str(), given.cast<Array<double>>()))};
  }
  if (py::hasattr(given, "tolist")) return to_value(name, given.attr("tolist")());
  if (py::hasattr(given, "__fspath__")) return to_value(name, given.attr("__fspath__")());
  throw py::type_error(concatenate(name, " cannot be ", std::string(py::repr(given))));
}

class PythonFeature : public Feature {
 public:
  explicit PythonFeature(py::object compute) : compute_(std::move(compute)) {}

  Volume compute(const Planes& rgb, int /*cell*/, const Execution& execution) const override {
    using Contiguous = py::array_t<float, py::array::c_style | py::array::forcecast>;
    const py::gil_scoped_acquire gil;
    const Contiguous grid(compute_(to_array(rgb), thread_count(execution)));
    require(grid.ndim() == 2 || grid.ndim() == 3,
            "a feature must give the shape (rows, cols) or (rows, cols, dim), not ",
            std::string(py::str(grid.attr("shape"))));
    Volume volume(grid.shape(0), grid.shape(1), grid.ndim() == 3 ? grid.shape(2) : 1);
    std::copy_n(grid.data(), grid.size(), volume.values.data());
    return volume;
  }

 private:
  py::object compute_;  // Its last owner is a Python object, so it is freed with the GIL held.
};

}  // namespace

py::dict record_to_dict(const Record& record) {
  py::dict dict;
  for (const std::string& name : record.names()) {
    dict[py::str(name)] = std::visit(ToPython{}, record.at(name).data);
  }
  return dict;
}

Record record_from_dict(const py::dict& dict) {
  Record record;
  for (const auto& [key, value] : dict) {
    const std::string name = py::str(key);
    record.add(name, to_value(name, value));
  }
  return record;
}

py::array_t<float> to_array(const Planes& rgb) { return to_array(stack({rgb.begin(), rgb.end()})); }

FeatureKinds python_kinds(const py::dict& makers) {
  FeatureKinds kinds;
  for (const auto& entry : makers) {
    kinds[py::str(entry.first)] =
        [make = py::reinterpret_borrow<py::object>(entry.second)](const Record& options) {
          return std::make_shared<PythonFeature>(make(record_to_dict(options)));
        };
  }
  return kinds;
}

}  // namespace sparsal::bindings
