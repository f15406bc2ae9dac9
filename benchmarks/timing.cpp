// Times one operation through the C++ interface, on one thread, and prints its seconds.
//
//   sparsal_timing FOLDER OPERATION
//
// An OPERATION is a model's name, for its map, or one of those in `time_operation`.
//
// bench_interfaces.py writes the inputs into FOLDER. Each file is two int64, rows and columns, and
// then the values.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <memory>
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

ImageView rgb_view(const Matrix<std::uint8_t>& rgb) {
  return {rgb.data(), rgb.cols / 3, rgb.rows, 3};
}

double time_coding(const Folder& folder, const std::string& operation) {
  const auto signals = read<float>(folder, "signals");
  const auto atoms = read<float>(folder, "atoms");
  const LassoOptions options{read<double>(folder, "l1")(0, 0)};
  if (operation == "omp") {
    return seconds([&] { omp<float>(signals, atoms, {8}, kOneThread).dense(); });
  }
  if (operation == "path") {
    const MatrixView<float> first(signals.data(), 1, signals.cols);
    return seconds([&] { lasso_path<float>(first, atoms, {0.001}, kOneThread).codes.dense(); });
  }
  Signals<float> given{signals};
  const auto known = read<std::uint8_t>(folder, "known");
  const auto mask = std::make_unique<bool[]>(known.size());
  std::copy_n(known.data(), known.size(), mask.get());
  if (operation == "mask") given.mask = MatrixView<bool>(mask.get(), known.rows, known.cols);
  return seconds([&] { Coder<float>(atoms, options).encode(given, kOneThread).dense(); });
}

// The frames are 360 rows high, one above the other, at 30 a second.
double time_video(const Folder& folder, bool reframes) {
  const auto frames = read<std::uint8_t>(folder, "frames");
  const Size size{frames.cols / 3, 360};
  VideoSaliency video;
  return seconds([&] {
    Reframer reframer(size, 9.0 / 16);
    video.reset();
    for (Index i = 0; i < frames.rows / size.height; ++i) {
      const ImageView frame(frames.row(i * size.height), size.width, size.height, 3);
      const double time = static_cast<double>(i) / 30;
      const bool starts_shot = video.advance(frame, time, kOneThread);
      if (reframes) {
        reframer.add(time, starts_shot, [&] { return video.prediction(); });
      } else {
        video.prediction().map(kOneThread);
      }
    }
    reframer.boxes(kOneThread);
  });
}

double time_operation(const Folder& folder, const std::string& operation) {
  if (operation == "sauc") return time_sauc(folder);
  if (operation == "lasso" || operation == "mask" || operation == "omp" || operation == "path") {
    return time_coding(folder, operation);
  }
  if (operation == "video" || operation == "reframe") {
    return time_video(folder, operation == "reframe");
  }
  if (operation == "thumbnail" || operation == "huge") {  // Crops of the images of these names.
    const auto rgb = read<std::uint8_t>(folder, operation);
    const auto model = load_model("default");
    return seconds([&] { crop(rgb_view(rgb), 9.0 / 16, *model, {}, kOneThread); });
  }
  const Map gray = read<float>(folder, "gray");
  if (operation == "sift") return seconds([&] { dense_sift(gray, {}, kOneThread); });
  if (operation == "gabor") return seconds([&] { gabor_bank(gray, {}, kOneThread); });
  const auto rgb = read<std::uint8_t>(folder, "rgb");
  const auto model = load_model(operation);
  return seconds([&] { model->predict(rgb_view(rgb), kOneThread); });
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 3) throw std::runtime_error("usage: sparsal_timing FOLDER OPERATION");
  std::cout << time_operation(arguments[1], arguments[2]) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
