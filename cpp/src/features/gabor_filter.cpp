#include "features/gabor_filter.hpp"

#include <algorithm>
#include <cmath>

#include "features/checks.hpp"
#include "features/fft_plan.hpp"

namespace sparsal {
namespace {

// Gains under exp(−kReach² / 2) of the peak are dropped.
constexpr double kReach = 4;
constexpr double kLargestRadius = 1024;

// xx·x² + 2·xy·x·y + yy·y², with the given eigenvalues across and along the stripes.
struct Quadratic {
  double xx, xy, yy;

  Quadratic(double across, double along, double angle)
      : xx(along + (across - along) * std::pow(std::cos(angle), 2)),
        xy((across - along) * std::cos(angle) * std::sin(angle)),
        yy(across + along - xx) {}

  double gaussian(double x, double y) const {
    return std::exp(-0.5 * (xx * x * x + 2 * xy * x * y + yy * y * y));
  }

  // The spectrum of a sampled Gaussian repeats with a period of 1.
  double periodic_gaussian(double x, double y) const {
    double sum = 0;
    for (int i = -2; i <= 2; ++i) {
      for (int j = -2; j <= 2; ++j) sum += gaussian(x + i, y + j);
    }
    return sum;
  }
};

}  // namespace

kernels::GaborGain GaborScale::gain(int orientation, Size tile) const {
  const double angle = kTurn / 2 * orientation / orientations;
  const double fx = std::cos(angle) / wavelength;
  const double fy = std::sin(angle) / wavelength;
  const Quadratic form(std::pow(kTurn * sigma_across, 2), std::pow(kTurn * sigma_along, 2), angle);
  const double total = form.periodic_gaussian(0, 0);
  const double kappa = form.periodic_gaussian(fx, fy) / total;

  // The band holds the peak at the carrier and what matters of the small one at 0.
  const double reach_at_zero = std::sqrt(std::max(0.0, kReach * kReach + 2 * std::log(kappa)));
  const double determinant = form.xx * form.yy - form.xy * form.xy;
  const auto band = [&](double carrier, double variance, double size) {
    const double sigma = std::sqrt(variance);
    const double low = std::min(carrier - kReach * sigma, -reach_at_zero * sigma);
    const double high = std::max(carrier + kReach * sigma, reach_at_zero * sigma);
    return kernels::Band{static_cast<Index>(std::floor(low * size)),
                         static_cast<Index>(std::ceil(high * size)) + 1};
  };
  const auto width = static_cast<double>(tile.width);
  const auto height = static_cast<double>(tile.height);
  return {static_cast<float>(1 / (total * width * height)),
          static_cast<float>(std::max(kappa, 1e-12)),  // Keeps products clear of denormals.
          static_cast<float>(fx * width),
          static_cast<float>(fy * height),
          static_cast<float>(-0.5 * form.xx / (width * width)),
          static_cast<float>(-form.xy / (width * height)),
          static_cast<float>(-0.5 * form.yy / (height * height)),
          band(fx, form.yy / determinant, width),
          band(fy, form.xx / determinant, height)};
}

Volume GaborScale::kernel(int orientation) const {
  const double angle = kTurn / 2 * orientation / orientations;
  const Quadratic form(std::pow(sigma_across, -2), std::pow(sigma_along, -2), angle);
  const auto each_tap = [&](const auto& visit) {
    for (Index y = -radius; y <= radius; ++y) {
      for (Index x = -radius; x <= radius; ++x) {
        const double phase = kTurn * (x * std::cos(angle) + y * std::sin(angle)) / wavelength;
        visit(y + radius, x + radius, form.gaussian(x, y), phase);
      }
    }
  };
  double total = 0;
  double bias = 0;
  each_tap([&](Index, Index, double envelope, double phase) {
    total += envelope;
    bias += envelope * std::cos(phase);
  });
  Volume result(2, 2 * radius + 1, 2 * radius + 1);
  each_tap([&](Index row, Index col, double envelope, double phase) {
    result.at(0, row)[col] =
        static_cast<float>(envelope / total * (std::cos(phase) - bias / total));
    result.at(1, row)[col] = static_cast<float>(envelope / total * std::sin(phase));
  });
  return result;
}

std::vector<GaborScale> gabor_scales(const GaborOptions& options) {
  require_between("the number of wavelengths", options.wavelengths.size(), 1U, 32U);
  require(options.orientations.size() == options.wavelengths.size(),
          "orientations needs one count for each of the ", options.wavelengths.size(),
          " wavelengths, but has ", options.orientations.size());
  require_between("bandwidth", options.bandwidth, 0.1, 3);
  require_between("aspect_ratio", options.aspect_ratio, 0.1, 2);
  const double octaves = std::exp2(options.bandwidth);
  const double sigma_per_wavelength =
      std::sqrt(2 * std::log(2)) / kTurn * (octaves + 1) / (octaves - 1);
  std::vector<GaborScale> scales;
  for (std::size_t i = 0; i < options.wavelengths.size(); ++i) {
    const double wavelength = options.wavelengths[i];
    require_between("wavelengths", wavelength, 2, kLargestRadius);
    require_between("orientations", options.orientations[i], 1, 64);
    const double across = sigma_per_wavelength * wavelength;
    const double along = across / options.aspect_ratio;
    const double radius = std::ceil(3 * std::max(across, along));
    require(radius <= kLargestRadius, "wavelength ", wavelength, " gives a filter of radius ",
            radius, ", over the limit of ", kLargestRadius, " pixels; shrink the image instead");
    scales.push_back(
        {wavelength, options.orientations[i], across, along, static_cast<Index>(radius)});
  }
  return scales;
}

std::vector<Volume> gabor_kernels(const GaborOptions& options) {
  const std::vector<GaborScale> scales = gabor_scales(options);
  double floats = 0;
  for (const GaborScale& scale : scales) {
    floats += 2 * scale.orientations * std::pow(2 * scale.radius + 1, 2);
  }
  require_room(floats);
  std::vector<Volume> result;
  for (const GaborScale& scale : scales) {
    for (int k = 0; k < scale.orientations; ++k) result.push_back(scale.kernel(k));
  }
  return result;
}

}  // namespace sparsal
