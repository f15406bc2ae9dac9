// Writes the saliency map of a PPM image as a PFM image of floats.
//
//   saliency photo.ppm map.pfm [MODEL]
#include <cstdint>
#include <fstream>
#include <iostream>
#include <sparsal/sparsal.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#ifdef WITH_EIGEN
#include <Eigen/Core>
#endif

namespace {

struct Photo {
  sparsal::Index width = 0;
  sparsal::Index height = 0;
  std::vector<std::uint8_t> rgb;
};

Photo read_ppm(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  Photo photo;
  std::string magic;
  int white = 0;
  (file >> magic >> photo.width >> photo.height >> white).ignore();
  if (magic != "P6" || white != 255 || photo.width < 1 || photo.height < 1 ||
      photo.width > sparsal::kMaxPixels / photo.height) {
    throw std::runtime_error(path + " is not an 8-bit binary PPM without comments");
  }
  photo.rgb.resize(3 * photo.width * photo.height);
  if (!file.read(reinterpret_cast<char*>(photo.rgb.data()), 3 * photo.width * photo.height)) {
    throw std::runtime_error(path + " is cut short");
  }
  return photo;
}

// Rows go from the bottom up, and the scale of −1 says little-endian.
void write_pfm(const sparsal::Map& map, const std::string& path) {
  std::ofstream file(path, std::ios::binary);
  file << "Pf\n" << map.cols << ' ' << map.rows << "\n-1.0\n";
  for (sparsal::Index y = map.rows - 1; y >= 0; --y) {
    file.write(reinterpret_cast<const char*>(map.row(y)), 4 * map.cols);
  }
  if (!file.flush()) throw std::runtime_error("cannot write " + path);
}

}  // namespace

int main(int count, char** arguments) try {
  if (count < 3) throw std::runtime_error("usage: saliency photo.ppm map.pfm [MODEL]");
  const Photo photo = read_ppm(arguments[1]);
  const auto model = sparsal::load_model(count > 3 ? arguments[3] : "default");
  const sparsal::Map map = model->predict({photo.rgb.data(), photo.width, photo.height, 3});
  write_pfm(map, arguments[2]);

#ifdef WITH_EIGEN
  // A row-major map is its own transpose in Eigen's column-major order.
  Eigen::Index x = 0;
  Eigen::Index y = 0;
  Eigen::Map<const Eigen::MatrixXf>(map.data(), map.cols, map.rows).maxCoeff(&x, &y);
  std::cout << "Eigen " << EIGEN_WORLD_VERSION << '.' << EIGEN_MAJOR_VERSION
            << " finds the peak at (" << x << ", " << y << "); sparsal has Eigen "
            << sparsal::build_info().eigen << '\n';
#endif
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
