#include "sparsal/record.hpp"

#include <algorithm>
#include <utility>

#include "storage/values.hpp"

namespace sparsal {

const List& Record::values() const {
  static const List none;
  return values_ ? *values_ : none;
}

List& Record::own_values() {
  if (values_.use_count() != 1) values_ = std::make_shared<List>(values());
  return *values_;
}

void Record::add(std::string name, Value value) {
  require(find(name) == nullptr, "'", name, "' is given twice");
  names_.push_back(std::move(name));
  own_values().push_back(std::move(value));
}

const Value* Record::find(const std::string& name) const {
  const auto place = std::find(names_.begin(), names_.end(), name);
  return place == names_.end() ? nullptr : &values()[place - names_.begin()];
}

Value* Record::find(const std::string& name) {
  own_values();
  return const_cast<Value*>(std::as_const(*this).find(name));
}

const Value& Record::at(const std::string& name) const {
  const Value* value = find(name);
  require(value != nullptr, "'", name, "' is missing");
  return *value;
}

void refuse_value(const std::string& name, const Value& given, const char* wanted) {
  const auto describe = [](const auto& held) -> std::string {
    using T = std::decay_t<decltype(held)>;
    if constexpr (std::is_same_v<T, bool>) return held ? "true" : "false";
    if constexpr (std::is_arithmetic_v<T>) return concatenate(held);
    if constexpr (std::is_same_v<T, std::string>) return concatenate("'", held.substr(0, 40), "'");
    if constexpr (std::is_same_v<T, std::monostate>) return "none";
    if constexpr (std::is_same_v<T, List>) return "a list";
    return std::is_same_v<T, Record> ? "a table" : "this matrix";
  };
  throw OptionError(
      concatenate(name, " cannot be ", std::visit(describe, given.data), ": it must be ", wanted));
}

Matrix<double> real_matrix(const std::string& name, const Value& given) {
  if (const auto* single = std::get_if<Matrix<float>>(&given.data)) return cast<double>(*single);
  if (const auto* bytes = std::get_if<Matrix<std::int8_t>>(&given.data))
    return cast<double>(*bytes);
  if (!std::holds_alternative<List>(given.data)) {
    return expect<Matrix<double>>(name, given, "a matrix");
  }
  std::vector<std::vector<double>> rows;
  from_value(name, given, rows);
  Matrix<double> matrix(static_cast<Index>(rows.size()),
                        rows.empty() ? 0 : static_cast<Index>(rows[0].size()));
  for (Index r = 0; r < matrix.rows; ++r) {
    require(rows[r].size() == rows[0].size(), "the rows of ", name, " differ in length");
    std::copy(rows[r].begin(), rows[r].end(), matrix.row(r));
  }
  return matrix;
}

}  // namespace sparsal
