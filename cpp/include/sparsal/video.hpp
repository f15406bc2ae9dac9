// Li et al.'s model for video: the surround of a patch also takes in earlier frames.
#pragma once

#include <memory>

#include "sparsal/surround.hpp"

namespace sparsal {

enum class TemporalMode {
  /// As in the paper: one code from the spatial surround and the whole window in each earlier
  /// frame.
  joint,
  /// The still-image map, plus the score of coding each patch by earlier frames alone. Follows the
  /// camera, ignores repeated frames, and starts afresh at a scene cut.
  separate,
};

struct VideoOptions {
  SurroundOptions surround;
  TemporalMode mode = TemporalMode::separate;
  /// The frames that a code uses, the current one included.
  int frames = 4;
  /// They lie this many frames apart.
  int frame_step = 2;

  // The rest are for the mode `separate`.

  /// The long side at which frames are compared.
  int temporal_scale = 144;
  /// The offsets of atoms there, in pixels, around where the camera's motion puts the patch.
  int temporal_radius = 1;
  /// The fastest camera motion that is followed, in those pixels a frame.
  int camera_motion = 10;
  /// The deviation of the temporal term, as a multiple of the spatial one's.
  double temporal_weight = 2;
  /// The share of the last map that stays in the next, against flicker.
  double smoothing = 0.5;

  /// The paper's five frames and count of nonzeros.
  static VideoOptions paper();
};

/// A stream of frames. Its memory does not grow with their number. For one thread at a time.
class VideoSaliency {
 public:
  explicit VideoSaliency(VideoOptions options = {});
  VideoSaliency(VideoSaliency&& other) noexcept;
  VideoSaliency& operator=(VideoSaliency&& other) noexcept;
  ~VideoSaliency();

  /// The map of the next frame: its size, in [0, 1]. A frame of a new size starts afresh.
  Map push(const ImageView& frame, const Execution& execution = {});

  /// Forgets all earlier frames.
  void reset();

  const VideoOptions& options() const { return options_; }

 private:
  struct History;

  VideoOptions options_;
  std::unique_ptr<History> history_;
};

}  // namespace sparsal
