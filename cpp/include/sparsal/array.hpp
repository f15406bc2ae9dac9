// The arrays that the library takes (views of the caller's memory) and returns (owned, row-major).
#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <vector>

namespace sparsal {

using Index = std::ptrdiff_t;

/// Aligns to a cache line and leaves new numbers uninitialised.
template <class T>
struct BufferAllocator {
  using value_type = T;
  static constexpr std::align_val_t kAlignment{64};

  BufferAllocator() = default;
  template <class U>
  BufferAllocator(const BufferAllocator<U>& /*other*/) noexcept {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(::operator new(count * sizeof(T), kAlignment));
  }
  void deallocate(T* data, std::size_t /*count*/) noexcept { ::operator delete(data, kAlignment); }
  template <class U>
  void construct(U* place) {
    ::new (static_cast<void*>(place)) U;
  }
  bool operator==(const BufferAllocator& /*other*/) const { return true; }
  bool operator!=(const BufferAllocator& /*other*/) const { return false; }
};

/// `Buffer<T>(n)` is uninitialised; `Buffer<T>(n, value)` is filled.
template <class T>
using Buffer = std::vector<T, BufferAllocator<T>>;

/// A read-only matrix in the caller's memory. Strides count elements and may be negative.
template <class T>
struct MatrixView {
  const T* data = nullptr;
  Index rows = 0;
  Index cols = 0;
  Index row_stride = 0;
  Index col_stride = 1;

  MatrixView() = default;
  MatrixView(const T* data, Index rows, Index cols) : MatrixView(data, rows, cols, cols) {}
  MatrixView(const T* data, Index rows, Index cols, Index row_stride, Index col_stride = 1)
      : data(data), rows(rows), cols(cols), row_stride(row_stride), col_stride(col_stride) {}

  const T& operator()(Index row, Index col) const {
    return data[row * row_stride + col * col_stride];
  }
};

/// A row-major matrix that owns its values.
template <class T>
struct Matrix {
  Index rows = 0;
  Index cols = 0;
  Buffer<T> values;

  Matrix() = default;
  /// Uninitialised.
  Matrix(Index rows, Index cols) : rows(rows), cols(cols), values(rows * cols) {}
  Matrix(Index rows, Index cols, T fill) : rows(rows), cols(cols), values(rows * cols, fill) {}
  explicit Matrix(MatrixView<T> view) : Matrix(view.rows, view.cols) {
    for (Index r = 0; r < rows; ++r) {
      for (Index c = 0; c < cols; ++c) (*this)(r, c) = view(r, c);
    }
  }

  Index size() const { return rows * cols; }
  T* data() { return values.data(); }
  const T* data() const { return values.data(); }
  T* row(Index r) { return data() + r * cols; }
  const T* row(Index r) const { return data() + r * cols; }
  T& operator()(Index r, Index c) { return values[r * cols + c]; }
  const T& operator()(Index r, Index c) const { return values[r * cols + c]; }
  operator MatrixView<T>() const { return {data(), rows, cols}; }
};

/// One value a pixel: (height, width).
using Map = Matrix<float>;
using MapView = MatrixView<float>;

/// A row-major array of three dimensions that owns its values.
struct Volume {
  std::array<Index, 3> shape{};
  Buffer<float> values;

  Volume() = default;
  /// Uninitialised.
  Volume(Index first, Index second, Index third)
      : shape{first, second, third}, values(first * second * third) {}

  float* at(Index i, Index j = 0) { return values.data() + (i * shape[1] + j) * shape[2]; }
  const float* at(Index i, Index j = 0) const {
    return values.data() + (i * shape[1] + j) * shape[2];
  }
};

}  // namespace sparsal
