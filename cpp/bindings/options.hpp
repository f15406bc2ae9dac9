// Options structs to and from dictionaries, through their lists of fields.
#pragma once

#include <string>
#include <type_traits>

#include "convert.hpp"
#include "runtime/fields.hpp"

namespace sparsal::bindings {

template <class Options>
py::dict to_dict(const Options& options);
template <class Options>
Options from_dict(const py::dict& given, Options options = {});

template <class T>
py::object to_python(const T& value) {
  if constexpr (std::is_enum_v<T>) {
    return py::str(enum_name(value));
  } else if constexpr (std::is_same_v<T, Matrix<double>>) {
    return value.size() == 0 ? py::object(py::none()) : to_array(T(value));
  } else if constexpr (kHasFields<T>) {
    return to_dict(value);
  } else {
    return py::cast(value);
  }
}

template <class T>
void from_python(const char* name, const py::handle& given, T& value) {
  try {
    if constexpr (std::is_enum_v<T>) {
      value = parse_enum<T>(name, given.cast<std::string>());
    } else if constexpr (std::is_same_v<T, Matrix<double>>) {
      value = given.is_none() ? T() : T(matrix_view(name, given.cast<Array<double>>()));
    } else if constexpr (kHasFields<T>) {
      value = from_dict(given.cast<py::dict>(), value);
    } else {
      value = given.cast<T>();
    }
  } catch (const py::cast_error&) {
    throw py::type_error(concatenate(name, " cannot be ", std::string(py::repr(given)),
                                     "; its default is ", std::string(py::repr(to_python(value)))));
  }
}

template <class Options>
py::dict to_dict(const Options& options) {
  py::dict result;
  Fields<Options>::each(
      options, [&](const char* name, const auto& value) { result[name] = to_python(value); });
  return result;
}

/// `options` with the given entries changed. An unknown name is a TypeError.
template <class Options>
Options from_dict(const py::dict& given, Options options) {
  for (const auto& entry : given) {
    const std::string key = py::str(entry.first);
    bool known = false;
    Fields<Options>::each(options, [&](const char* name, auto& value) {
      if (key != name) return;
      known = true;
      from_python(name, entry.second, value);
    });
    if (!known) {
      const std::string names = py::str(py::str(", ").attr("join")(to_dict(options)));
      throw py::type_error(concatenate("unknown option '", key, "'; the options are ", names));
    }
  }
  return options;
}

}  // namespace sparsal::bindings
