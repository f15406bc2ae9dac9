// The tree of named values that a model file holds (docs/model-file.md).
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "sparsal/array.hpp"

namespace sparsal {

struct Value;
using List = std::vector<Value>;

/// Values by name, in the order in which they were added. Copies share their values until one is
/// changed, since a record may hold a whole network.
class Record {
 public:
  /// Throws if the name is taken.
  void add(std::string name, Value value);
  /// Null if there is no such name.
  const Value* find(const std::string& name) const;
  /// To change a value. The pointer is good until the record is copied or added to.
  Value* find(const std::string& name);
  /// Throws if there is no such name.
  const Value& at(const std::string& name) const;

  const std::vector<std::string>& names() const { return names_; }
  const List& values() const;

 private:
  List& own_values();

  std::vector<std::string> names_;
  std::shared_ptr<List> values_;
};

struct Value {
  /// Files store the index of the alternative, so new ones go at the end.
  std::variant<std::monostate, bool, std::int64_t, double, std::string, Matrix<float>,
               Matrix<double>, List, Record, Matrix<std::int8_t>, std::uint64_t>
      data;
};

}  // namespace sparsal
