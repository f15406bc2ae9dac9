#include "storage/encoding.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <type_traits>
#include <utility>

#include "runtime/require.hpp"

namespace sparsal {
namespace {

constexpr std::uint32_t kVersion = 2;
constexpr std::size_t kChecksumBytes = 4;
constexpr std::uint64_t kMaxContentBytes = std::uint64_t{1} << 30U;
constexpr Index kMaxValues = 100'000;  // A matrix is one value.
constexpr std::uint32_t kMaxEntries = 256;
constexpr int kMaxDepth = 16;

// CRC-32, as in zlib and PNG, eight bytes at a time. Table n is for a byte that n others follow.
std::uint32_t checksum(std::string_view bytes) {
  static constexpr auto kTables = [] {
    std::array<std::array<std::uint32_t, 256>, 8> tables{};
    for (std::uint32_t byte = 0; byte < 256; ++byte) {
      std::uint32_t crc = byte;
      for (auto& table : tables) {
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1U) ^ ((crc & 1U) * 0xedb88320U);
        table[byte] = crc;
      }
    }
    return tables;
  }();
  std::uint32_t crc = ~0U;
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
    std::uint64_t rest = std::exchange(crc, 0);
    for (std::size_t i = 0; i < 8; ++i, rest >>= 8U) {
      crc ^= kTables[7 - i][(rest ^ static_cast<std::uint8_t>(bytes[i])) & 0xffU];
    }
  }
  for (const char byte : bytes) {
    crc = (crc >> 8U) ^ kTables[0][(crc ^ static_cast<std::uint8_t>(byte)) & 0xffU];
  }
  return ~crc;
}

// The unsigned integer with the size of T.
template <class T>
using Bits = std::conditional_t<sizeof(T) == 1, std::uint8_t,
                                std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>>;

struct Writer {
  std::string bytes;

  template <class T>
  void number(T value) {
    Bits<T> bits = 0;
    std::memcpy(&bits, &value, sizeof(T));
    for (std::size_t i = 0; i < sizeof(T); ++i) bytes += static_cast<char>(bits >> (8 * i));
  }
  void count(std::size_t value) { number(static_cast<std::uint32_t>(value)); }

  void operator()(std::monostate /*nothing*/) {}
  void operator()(bool value) { number<std::uint8_t>(value ? 1 : 0); }
  void operator()(std::int64_t value) { number(value); }
  void operator()(std::uint64_t value) { number(value); }
  void operator()(double value) { number(value); }
  void operator()(const std::string& text) {
    count(text.size());
    bytes += text;
  }
  template <class T>
  void operator()(const Matrix<T>& matrix) {
    count(matrix.rows);
    count(matrix.cols);
    if constexpr (sizeof(T) == 1) {
      bytes.append(reinterpret_cast<const char*>(matrix.data()), matrix.values.size());
    } else {
      for (const T value : matrix.values) number(value);
    }
  }
  void operator()(const List& list) {
    count(list.size());
    for (const Value& item : list) (*this)(item);
  }
  void operator()(const Record& record) {
    count(record.names().size());
    for (const std::string& name : record.names()) {
      (*this)(name);
      (*this)(record.at(name));
    }
  }
  void operator()(const Value& value) {
    number(static_cast<std::uint8_t>(value.data.index()));
    std::visit(*this, value.data);
  }
};

// Checks every length against the bytes that are left before it allocates.
class Reader {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  bool finished() const { return rest_.empty(); }

  template <class T>
  T number() {
    const std::string_view bytes = take(sizeof(T));
    std::uint64_t wide = 0;
    for (std::size_t i = 0; i < sizeof(T); ++i) {
      wide |= std::uint64_t{static_cast<std::uint8_t>(bytes[i])} << (8 * i);
    }
    const auto bits = static_cast<Bits<T>>(wide);
    T value{};
    std::memcpy(&value, &bits, sizeof(T));
    return value;
  }

  Record record(int depth) {
    const auto count = number<std::uint32_t>();
    require(count <= kMaxEntries, "a table has ", count, " entries; the limit is ", kMaxEntries);
    Record record;
    for (std::uint32_t i = 0; i < count; ++i) {
      std::string name = text();
      record.add(std::move(name), value(depth + 1));
    }
    return record;
  }

 private:
  void need(std::uint64_t count, std::size_t item_bytes) const {
    require(count <= rest_.size() / item_bytes, "a value runs past the end of the file");
  }

  std::string_view take(std::size_t count) {
    need(count, 1);
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::string text() { return std::string(take(number<std::uint32_t>())); }

  template <class T>
  Matrix<T> matrix() {
    const auto rows = number<std::uint32_t>();
    const auto cols = number<std::uint32_t>();
    need(std::uint64_t{rows} * cols, sizeof(T));
    require(std::max(rows, cols) <= kMaxContentBytes, "a matrix is ", rows, " by ", cols);
    Matrix<T> matrix(rows, cols);
    if constexpr (sizeof(T) == 1) {
      const std::string_view bytes = take(matrix.size());
      std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char*>(matrix.data()));
    } else {
      for (T& value : matrix.values) {
        value = number<T>();
        require(std::isfinite(value), "a matrix holds ", value);
      }
    }
    return matrix;
  }

  List list(int depth) {
    List items;
    for (auto left = number<std::uint32_t>(); left > 0; --left) items.push_back(value(depth + 1));
    return items;
  }

  Value value(int depth) {
    require(depth <= kMaxDepth, "values are nested more than ", kMaxDepth, " deep");
    require(++values_ <= kMaxValues, "the file holds more than ", kMaxValues, " values");
    switch (const int type = number<std::uint8_t>()) {
      case 0:
        return {};
      case 1:
        return {number<std::uint8_t>() != 0};
      case 2:
        return {number<std::int64_t>()};
      case 3:
        return {number<double>()};
      case 4:
        return {text()};
      case 5:
        return {matrix<float>()};
      case 6:
        return {matrix<double>()};
      case 7:
        return {list(depth)};
      case 8:
        return {record(depth)};
      case 9:
        return {matrix<std::int8_t>()};
      case 10:
        return {number<std::uint64_t>()};
      default:
        throw std::invalid_argument(concatenate("a value has the unknown type ", type));
    }
  }

  std::string_view rest_;
  Index values_ = 0;
};

}  // namespace

std::string encode_file(const Record& record) {
  Writer file{std::string(kHeaderBytes, 0)};
  file(record);
  Writer header{std::string(kMagic)};
  header.number(kVersion);
  header.number<std::uint64_t>(file.bytes.size() - kHeaderBytes);
  file.bytes.replace(0, kHeaderBytes, header.bytes);
  file.number(checksum(file.bytes));
  return std::move(file.bytes);
}

void check_header(std::string_view start, std::uint64_t size) {
  require(size > 0, "the file is empty");
  require(start.substr(0, kMagic.size()) == kMagic.substr(0, start.size()),
          "it is not a sparsal model file");
  require(start.size() >= kHeaderBytes, "the file is truncated: it ends within its header");
  Reader header(start.substr(kMagic.size()));
  const auto version = header.number<std::uint32_t>();
  require(version <= kVersion, "the file has format version ", version,
          ", which needs a newer sparsal; this one reads up to version ", kVersion);
  const auto content = header.number<std::uint64_t>();
  require(content <= kMaxContentBytes, "the file is damaged: it claims ", content,
          " bytes, and the limit is ", kMaxContentBytes);
  const std::uint64_t expected = kHeaderBytes + content + kChecksumBytes;
  require(size == expected, "the file is ", size < expected ? "truncated" : "damaged", ": it has ",
          size, " bytes, not ", expected);
}

DecodedFile decode_file(std::string_view bytes) {
  check_header(bytes.substr(0, kHeaderBytes), bytes.size());
  const std::string_view covered = bytes.substr(0, bytes.size() - kChecksumBytes);
  require(Reader(bytes.substr(covered.size())).number<std::uint32_t>() == checksum(covered),
          "the file is damaged: its checksum does not match");
  Reader content(covered.substr(kHeaderBytes));
  Record record = content.record(0);
  require(content.finished(), "the file is damaged: bytes follow its last value");
  return {Reader(bytes.substr(kMagic.size())).number<std::uint32_t>(), std::move(record)};
}

}  // namespace sparsal
