#include "sparsal/record.hpp"

#include <algorithm>

#include "runtime/require.hpp"

namespace sparsal {

void Record::add(std::string name, Value value) {
  require(find(name) == nullptr, "'", name, "' is given twice");
  names_.push_back(std::move(name));
  values_.push_back(std::move(value));
}

const Value* Record::find(const std::string& name) const {
  const auto place = std::find(names_.begin(), names_.end(), name);
  return place == names_.end() ? nullptr : &values_[place - names_.begin()];
}

const Value& Record::at(const std::string& name) const {
  const Value* value = find(name);
  require(value != nullptr, "'", name, "' is missing");
  return *value;
}

}  // namespace sparsal
