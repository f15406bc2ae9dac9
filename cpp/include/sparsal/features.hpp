// Image features. Every function works at the size that it is given, and its input must be finite.
#pragma once

#include <array>
#include <vector>

#include "sparsal/array.hpp"
#include "sparsal/execution.hpp"
#include "sparsal/image.hpp"

namespace sparsal {

// ---- Colour ----

/// Red, green and blue planes of one size, in [0, 1]; or three channels made from them.
using Planes = std::array<Map, 3>;

Planes to_planes(const ImageView& image, const Execution& execution = {});

/// 0.299 R + 0.587 G + 0.114 B.
Map to_gray(const Planes& rgb);
Map to_gray(const ImageView& image, const Execution& execution = {});

/// CIE L*a*b* of sRGB under D65. L* lies in [0, 100].
Planes to_lab(Planes rgb, const Execution& execution = {});
/// The same, as (height, width, 3).
Volume to_lab(const ImageView& image, const Execution& execution = {});

// ---- Descriptors on a grid ----
// Cell (i, j) describes the square window whose top left pixel is (x, y) = (j·step, i·step). Only
// windows inside the image count, so an image smaller than one window gives an empty grid.

constexpr Index grid_cells(Index pixels, Index window, Index step) {
  return pixels < window ? 0 : (pixels - window) / step + 1;
}

/// `flat` weighs each bin by the Gaussian's mean over it, as VLFeat's "fast" option does.
enum class SiftWindow { gaussian, flat };

struct SiftOptions {
  int step = 5;
  int bin_size = 3;  ///< Pixels between the centres of bins. The window is 3·bin_size + 1 wide.
  SiftWindow window = SiftWindow::gaussian;
};

/// (rows, cols, 128) in the order [bin y][bin x][orientation], as VLFeat's C library gives them:
/// scaled to unit norm, clipped at 0.2 and scaled again. A flat window gives zeros.
Volume dense_sift(const Map& gray, const SiftOptions& options = {},
                  const Execution& execution = {});

/// The defaults give the grid of `dense_sift`.
struct PatchOptions {
  int step = 5;
  int size = 10;
};

/// (rows, cols, size²): each window's pixels, row by row.
Volume gray_patches(const Map& gray, const PatchOptions& options = {},
                    const Execution& execution = {});

/// (rows, cols): each window's mean.
Map patch_means(const Map& map, const PatchOptions& options = {}, const Execution& execution = {});

// ---- Principal components ----

struct Pca {
  Buffer<float> mean;        ///< (dim)
  Matrix<float> components;  ///< (count, dim), orthonormal; each one's largest entry is positive.
  Buffer<float> variances;   ///< (count), largest first. `project` does not need them.
};

/// The first `components` principal axes of the rows of `samples` (n, dim).
Pca fit_pca(MatrixView<float> samples, Index components, const Execution& execution = {});

/// (samples − mean)·componentsᵀ: (n, count). `unit_norm` scales each nonzero row to length 1.
Matrix<float> project(const Pca& pca, MatrixView<float> samples, bool unit_norm = false,
                      const Execution& execution = {});

// ---- Gabor filters ----

/// The filter of wavelength λ and angle θ = k·π / orientations is E·(exp(2πi·x′/λ) − κ), where
/// E = exp(−(x′² + γ²y′²) / 2σ²), x′ = x cos θ + y sin θ and y points down. E sums to 1, and κ
/// makes the filter's sum 0. σ follows from λ and the bandwidth (Petkov and Wieling).
struct GaborOptions {
  std::vector<double> wavelengths{4, 8, 16};  ///< In pixels, one a scale.
  std::vector<int> orientations{8, 8, 4};     ///< How many at each scale.
  double bandwidth = 1;                       ///< In octaves, at half the peak response.
  double aspect_ratio = 0.5;                  ///< γ; under 1, filters are longer along the stripes.
};

/// (filters, height, width), scale by scale: the magnitude of each complex response (the quadrature
/// energy). The image is reflected at its edges: c b a | a b c.
Volume gabor_bank(const Map& gray, const GaborOptions& options = {},
                  const Execution& execution = {});

/// The bank's filters, each (2, side, side): real and imaginary parts. A scale has one side.
std::vector<Volume> gabor_kernels(const GaborOptions& options = {});

// ---- Rarity (Guo and Chen) ----
// Maps of the image's size: −ln P, averaged over the part of a window around each pixel that lies
// inside the image. A window of 1 gives each pixel's own value, ready for `patch_means`.

struct ColorRarityOptions {
  int levels = 8;  ///< For each of red, green and blue.
  int window = 10;
};

/// Eq. 5. P is the share of the image's pixels in a pixel's bin of colour.
Map color_rarity(const Planes& rgb, const ColorRarityOptions& options = {},
                 const Execution& execution = {});

struct GaborRarityOptions {
  GaborOptions bank;
  int levels = 16;  ///< Equal bins from 0 to each filter's largest energy.
  int window = 10;
  /// Takes each energy every half wavelength, over which it changes little, and interpolates.
  bool subsample = true;
};

/// Eq. 6. P is the product over filters of the share of pixels in a pixel's bin of energy.
Map gabor_rarity(const Map& gray, const GaborRarityOptions& options = {},
                 const Execution& execution = {});

// ---- Figure and ground ----
// Both take any three channels, such as whitened or Lab colours, and leave their maps unblurred.

struct SurroundednessOptions {
  int thresholds = 24;  ///< Spread evenly over each channel's range; at most 31.
  int dilation = 3;     ///< The radius in pixels of the square that widens each region.
};

/// Boolean-map saliency (Zhang and Sclaroff). At each threshold of each channel, the regions above
/// it and those below it that do not reach the image's edge make two masks. The result is the mean
/// of all masks, each dilated and scaled to a root mean square of 1.
Map surroundedness(const Planes& channels, const SurroundednessOptions& options = {},
                   const Execution& execution = {});

/// The image signature (Hou, Harel and Koch): the mean over channels of IDCT(sign(DCT(channel)))².
/// It is meant for small images, about 64 pixels wide; sides over 2,048 are refused.
Map image_signature(const Planes& channels, const Execution& execution = {});

}  // namespace sparsal
