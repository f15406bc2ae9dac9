// Structs to and from records, through their lists of fields.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "runtime/fields.hpp"
#include "sparsal/record.hpp"

namespace sparsal {

template <class T>
inline constexpr bool kIsVector = false;
template <class T, class Allocator>
inline constexpr bool kIsVector<std::vector<T, Allocator>> = true;

template <class T>
inline constexpr bool kIsOptional = false;
template <class T>
inline constexpr bool kIsOptional<std::optional<T>> = true;

template <class T>
Value to_value(const T& value);
template <class T>
void from_value(const std::string& name, const Value& given, T& value);

/// Adds every field of `options` to `record`.
template <class Options>
Record to_record(const Options& options, Record record = {}) {
  Fields<Options>::each(
      options, [&](const char* name, const auto& value) { record.add(name, to_value(value)); });
  return record;
}

/// `options` with the record's entries changed. An unknown name is an error.
template <class Options>
Options from_record(const Record& record, Options options = {}) {
  for (const std::string& key : record.names()) {
    bool known = false;
    std::string names;
    Fields<Options>::each(options, [&](const char* name, auto& value) {
      names += names.empty() ? name : std::string(", ") + name;
      if (key != name) return;
      known = true;
      from_value(key, record.at(key), value);
    });
    require(known, "unknown option '", key, "'; ",
            names.empty() ? "there are none" : "the options are ", names);
  }
  return options;
}

/// The value as a T, which errors call `what`.
template <class T>
const T& expect(const std::string& name, const Value& value, const char* what) {
  const T* held = std::get_if<T>(&value.data);
  require(held != nullptr, name, " must be ", what);
  return *held;
}

template <class T>
T read_entry(const Record& record, const std::string& name) {
  T value{};
  from_value(name, record.at(name), value);
  return value;
}

template <class T>
Value to_value(const T& value) {
  if constexpr (std::is_enum_v<T>) {
    return {std::string(enum_name(value))};
  } else if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    return {static_cast<std::int64_t>(value)};
  } else if constexpr (std::is_floating_point_v<T>) {
    return {static_cast<double>(value)};
  } else if constexpr (kIsOptional<T>) {
    return value ? to_value(*value) : Value{};
  } else if constexpr (kIsVector<T>) {
    List items;
    for (const auto& item : value) items.push_back(to_value(item));
    return {std::move(items)};
  } else if constexpr (kHasFields<T>) {
    return {to_record(value)};
  } else {
    return {value};
  }
}

template <class T>
void from_value(const std::string& name, const Value& given, T& value) {
  if constexpr (std::is_enum_v<T>) {
    value = parse_enum<T>(name, expect<std::string>(name, given, "a name"));
  } else if constexpr (std::is_same_v<T, bool>) {
    value = expect<bool>(name, given, "true or false");
  } else if constexpr (std::is_integral_v<T>) {
    const auto whole = expect<std::int64_t>(name, given, "a whole number");
    value = static_cast<T>(whole);
    require(static_cast<std::int64_t>(value) == whole, name, " is out of range: ", whole);
  } else if constexpr (std::is_floating_point_v<T>) {
    const auto* whole = std::get_if<std::int64_t>(&given.data);
    value = whole != nullptr ? static_cast<T>(*whole)
                             : static_cast<T>(expect<double>(name, given, "a number"));
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = expect<std::string>(name, given, "text");
  } else if constexpr (std::is_same_v<T, Record>) {
    value = expect<Record>(name, given, "a table");
  } else if constexpr (kIsOptional<T>) {
    value.reset();
    if (given.data.index() != 0) from_value(name, given, value.emplace());
  } else if constexpr (kIsVector<T>) {
    value.clear();
    for (const Value& item : expect<List>(name, given, "a list")) {
      from_value("each item of " + name, item, value.emplace_back());
    }
  } else if constexpr (kHasFields<T>) {
    value = from_record(expect<Record>(name, given, "a table"), value);
  } else {
    value = given.data.index() == 0 ? T() : expect<T>(name, given, "a matrix");
  }
}

}  // namespace sparsal
