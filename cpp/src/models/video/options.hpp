#pragma once

#include "models/surround/options.hpp"
#include "sparsal/video.hpp"

namespace sparsal {

void validate(const VideoOptions& options);

template <>
struct EnumNames<TemporalMode> {
  static constexpr std::array names{"joint", "separate"};
};

template <>
struct Fields<VideoOptions> {
  template <class Options, class Visit>
  static void each(Options& o, Visit&& visit) {
    Fields<SurroundOptions>::each(o.surround, visit);
    visit("mode", o.mode);
    visit("frames", o.frames);
    visit("frame_step", o.frame_step);
    visit("temporal_scale", o.temporal_scale);
    visit("temporal_radius", o.temporal_radius);
    visit("camera_motion", o.camera_motion);
    visit("temporal_weight", o.temporal_weight);
    visit("smoothing", o.smoothing);
  }
};

}  // namespace sparsal
