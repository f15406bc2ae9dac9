// One image on its way through the surround model.
#pragma once

#include <vector>

#include "models/surround/patch_coding.hpp"

namespace sparsal {

class Picture {
 public:
  /// `rgb` is the image, of size `image`, at the working size. `options` must outlive the picture.
  Picture(const Planes& rgb, Size image, const SurroundOptions& options,
          const Execution& execution);

  /// One job for each context scale, and then one for each scale: the slow tiles come first.
  std::vector<CodingJob> jobs() const;

  /// From those jobs' scores, which any others may follow, to a score for each pixel.
  Map merge(const std::vector<Map>& scores, const Execution& execution) const;

 private:
  Size image_;
  const SurroundOptions& options_;
  SurroundOptions context_;
  std::vector<Planes> levels_;
  std::vector<Planes> context_levels_;
};

/// Algorithm 1: the blurred map at the working size. The arguments are those of a Picture.
Map surround_map(const Planes& rgb, Size image, const SurroundOptions& options,
                 const Execution& execution);

}  // namespace sparsal
