// Times one operation through the C++ interface, on one thread, and prints its seconds.
//
//   sparsal_timing FOLDER lasso|sift|gabor|sauc|MODEL
//
// bench_interfaces.py writes the inputs into FOLDER. Each file is two int64, rows and columns, and
// then the values.
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <sparsal/sparsal.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using namespace sparsal;
using Folder = std::filesystem::path;

const Execution kOneThread{1};

template <class T>
Matrix<T> read(const Folder& folder, const std::string& name) {
  std::ifstream file(folder / name, std::ios::binary);
  file.exceptions(std::ios::failbit);
  std::int64_t shape[2];
  file.read(reinterpret_cast<char*>(shape), sizeof(shape));
  Matrix<T> matrix(shape[0], shape[1]);
  file.read(reinterpret_cast<char*>(matrix.data()), matrix.size() * Index{sizeof(T)});
  return matrix;
}

// The mean time of as many calls as fill 0.1 s, after one that warms the caches.
double seconds(const std::function<void()>& work) {
  using Clock = std::chrono::steady_clock;
  work();
  const auto start = Clock::now();
  for (int calls = 1;; ++calls) {
    work();
    const std::chrono::duration<double> elapsed = Clock::now() - start;
    if (elapsed.count() >= 0.1) return elapsed.count() / calls;
  }
}

double time_sauc(const Folder& folder) {
  std::vector<Map> maps;
  std::vector<Matrix<double>> fixations;
  std::vector<Size> sizes;
  for (int i = 0; exists(folder / ("map" + std::to_string(i))); ++i) {
    const Map& map = maps.emplace_back(read<float>(folder, "map" + std::to_string(i)));
    fixations.push_back(read<double>(folder, "fixations" + std::to_string(i)));
    sizes.push_back({map.cols, map.rows});
  }
  return seconds([&] {
    const metrics::FixationPool pool({fixations.begin(), fixations.end()}, sizes);
    for (Index i = 0; i < static_cast<Index>(maps.size()); ++i) pool.sauc(maps[i], fixations[i], i);
  });
}

double time_operation(const Folder& folder, const std::string& operation) {
  if (operation == "sauc") return time_sauc(folder);
  if (operation == "lasso") {
    const auto signals = read<float>(folder, "signals");
    const auto atoms = read<float>(folder, "atoms");
    const double l1 = read<double>(folder, "l1")(0, 0);
    return seconds([&] { lasso(signals, atoms, {l1}, kOneThread).dense(); });
  }
  const Map gray = read<float>(folder, "gray");
  if (operation == "sift") return seconds([&] { dense_sift(gray, {}, kOneThread); });
  if (operation == "gabor") return seconds([&] { gabor_bank(gray, {}, kOneThread); });
  const auto rgb = read<std::uint8_t>(folder, "rgb");
  const auto model = load_model(operation);
  return seconds([&] { model->predict({rgb.data(), rgb.cols / 3, rgb.rows, 3}, kOneThread); });
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 3) throw std::runtime_error("usage: sparsal_timing FOLDER OPERATION");
  std::cout << time_operation(arguments[1], arguments[2]) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
