#include "features/fft_plan.hpp"

#include <complex>

namespace sparsal {
namespace {

// Divides the radices out of `size` and returns them.
std::vector<int> take_radices(Index& size) {
  std::vector<int> radices;
  for (const int radix : {5, 4, 3, 2}) {
    for (; size % radix == 0; size /= radix) radices.push_back(radix);
  }
  return radices;
}

}  // namespace

Index fast_fft_size(Index size) {
  for (;; ++size) {
    Index rest = size;
    take_radices(rest);
    if (rest == 1) return size;
  }
}

FftTables::FftTables(Index size) : roots_(size, 2), slots_(size) {
  const std::complex<double> step = std::polar(1.0, -kTurn / static_cast<double>(size));
  std::complex<double> root = 1;
  for (Index k = 0; k < size; ++k, root *= step) {
    roots_(k, 0) = static_cast<float>(root.real());
    roots_(k, 1) = static_cast<float>(root.imag());
  }
  // Joining r transforms of length n puts input r·i + k at slot k·n + (the slot of i).
  radices_ = take_radices(size);
  slots_[0] = 0;
  Index length = 1;
  for (const int radix : radices_) {
    for (Index i = length - 1; i >= 0; --i) {
      for (int k = radix - 1; k >= 0; --k) {
        slots_[radix * i + k] = static_cast<std::int32_t>(k * length + slots_[i]);
      }
    }
    length *= radix;
  }
}

}  // namespace sparsal
