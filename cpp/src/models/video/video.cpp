#include "sparsal/video.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "image/range.hpp"
#include "image/resize.hpp"
#include "kernels/image.hpp"
#include "models/surround/picture.hpp"
#include "models/surround/steps.hpp"
#include "models/video/motion.hpp"
#include "models/video/options.hpp"

namespace sparsal {
namespace {

// Mean absolute differences of brightness in [0, 1] between a frame and the last.
constexpr double kRepeatLevel = 2e-5;
constexpr double kCutLevel = 0.04;
// A patch that stands still scores under this, and a temporal term so faint is not scaled up.
constexpr float kStillScore = 0.05F;

// A frame at each scale where it serves as atoms, kept so that it is resized only once.
struct PastFrame {
  std::vector<Planes> rgb;
  Map gray;
  Shift shift;  // From the newest frame.
};

// The settings with which patches are coded by earlier frames.
SurroundOptions temporal_options(const VideoOptions& options) {
  SurroundOptions temporal = options.surround;
  if (options.mode == TemporalMode::joint) return temporal;
  temporal.scales = {options.temporal_scale};
  // A patch that stands still costs about l1, and noise a little more: both must stay near 0.
  temporal.l1 /= 4;
  temporal.energy_weight = 0;
  temporal.log_knee *= 8;
  return temporal;
}

PastFrame shrink(const Planes& rgb, Size image, const SurroundOptions& options,
                 const Execution& execution) {
  SurroundOptions plain = options;
  plain.color = SurroundColor::rgb;
  PastFrame frame{make_pyramid(rgb, image, plain, execution), {}, {}};
  frame.gray = brightness(frame.rgb[0]);
  return frame;
}

bool repeats(const Planes& now, const Planes& last) {
  double sum = 0;
  for (int c = 0; c < 3; ++c)
    sum += kernels::image().distance(now[c].data(), last[c].data(), now[c].size());
  return sum < kRepeatLevel * 3 * static_cast<double>(now[0].size());
}

// Shifts `past` to follow the camera up to `now`, or empties it at a scene cut: where the best
// shift leaves about as much difference as there is within the frame.
void follow_camera(const Map& now, int reach, std::deque<PastFrame>& past) {
  if (past.empty()) return;
  const Shift step = find_shift(now, past[0].gray, {}, reach);
  if (step.mismatch > std::max(kCutLevel, 0.6 * moments(now).deviation)) return past.clear();
  for (PastFrame& frame : past) {  // Whole-pixel steps drift, so each frame is matched again.
    const Shift guess{frame.shift.dx + step.dx, frame.shift.dy + step.dy};
    frame.shift = find_shift(now, frame.gray, guess, std::min(reach, 1));
  }
}

// Every `frame_step`-th earlier frame. A young stream gives its oldest in place of the next.
std::vector<const PastFrame*> choose_frames(const std::deque<PastFrame>& past,
                                            const VideoOptions& options) {
  std::vector<const PastFrame*> chosen;
  const auto count = static_cast<Index>(past.size());
  for (Index lag = 0; lag < count && static_cast<int>(chosen.size()) < options.frames - 1;) {
    lag = std::min(lag + options.frame_step, count);
    chosen.push_back(&past[lag - 1]);
  }
  return chosen;
}

// Adds earlier frames at one level, in the colours of the current one, to a job's surround.
// `planes` owns what the job points to.
void add_earlier_frames(const PastFrame& now, const std::vector<const PastFrame*>& earlier,
                        std::size_t level, int radius, CodingJob& job, std::deque<Planes>& planes) {
  const SurroundOptions& options = *job.options;
  const bool whiten = options.color == SurroundColor::whitened;
  const ColorTransform transform =
      whiten ? whitening(now.rgb[level], options.color_floor, options.chroma) : ColorTransform{};
  const auto colored = [&](const PastFrame& frame) {
    return whiten ? &planes.emplace_back(transform(frame.rgb[level])) : &frame.rgb[level];
  };
  job.frames = {{colored(now)}};
  for (const PastFrame* frame : earlier) {
    add_atoms(static_cast<int>(job.frames.size()), 0, radius, options.atom_step, job.atoms);
    job.frames.push_back({colored(*frame), frame->shift.dx, frame->shift.dy});
  }
}

// Keeps what exceeds the noise and background motion that the median shows. What the camera has
// just brought into view has no past, which is no sign of motion.
void keep_motion(const Shift& shift, Size size, const SurroundOptions& options, Map& scores) {
  Buffer<float> sorted = scores.values;
  std::nth_element(sorted.begin(), sorted.begin() + scores.size() / 2, sorted.end());
  const float noise = 1.5F * sorted[scores.size() / 2] + kStillScore;
  const auto was_seen = [&](Index patch, Index offset, Index side) {
    const Index start = patch * options.stride + offset;
    const Index margin = offset == 0 ? 0 : 1;  // For the fraction of a pixel that a shift misses.
    return start >= margin && start + options.patch_size + margin <= side;
  };
  for (Index row = 0; row < scores.rows; ++row) {
    for (Index col = 0; col < scores.cols; ++col) {
      const bool seen = was_seen(row, shift.dy, size.height) && was_seen(col, shift.dx, size.width);
      scores(row, col) = seen ? std::max(scores(row, col) - noise, 0.0F) : 0.0F;
    }
  }
}

// The paper's model: eq. 7 and eq. 8 with a spatio-temporal surround.
Map joint_scores(const Picture& picture, const PastFrame& now,
                 const std::vector<const PastFrame*>& earlier, const SurroundOptions& options,
                 const Execution& execution) {
  std::vector<CodingJob> jobs = picture.jobs();
  std::deque<Planes> planes;
  for (std::size_t level = 0; level < now.rgb.size(); ++level) {
    CodingJob& job = jobs[jobs.size() - now.rgb.size() + level];
    add_earlier_frames(now, earlier, level, surround_radius(options), job, planes);
  }
  return picture.merge(score_patches(jobs, execution), execution);
}

// The spatial and the temporal term, each over its deviation.
Map separate_scores(const Picture& picture, const PastFrame& now,
                    const std::vector<const PastFrame*>& earlier, Size image,
                    const VideoOptions& options, const Execution& execution) {
  const SurroundOptions temporal = temporal_options(options);
  std::vector<CodingJob> jobs = picture.jobs();
  std::deque<Planes> planes;
  if (!earlier.empty()) {
    jobs.push_back({&temporal, {}, {}});
    add_earlier_frames(now, earlier, 0, options.temporal_radius, jobs.back(), planes);
  }
  std::vector<Map> scores = score_patches(jobs, execution);
  const Map spatial = picture.merge(scores, execution);
  Map sum(spatial.rows, spatial.cols, 0.0F);
  // A lone spatial peak is held to five deviations, so that it cannot outshine what moves.
  const auto [mean, deviation] = moments(spatial);
  add(spatial, 1 / std::max({deviation, (value_range(spatial, execution).high - mean) / 5, 1e-9}),
      sum);
  if (earlier.empty()) return sum;
  keep_motion(earlier[0]->shift, size_of(now.gray), temporal, scores.back());
  const Map motion = mean_of_levels({scores.back()}, image, temporal, size_of(sum), execution);
  add(motion, options.temporal_weight / (moments(motion).deviation + kStillScore), sum);
  return sum;
}

}  // namespace

struct VideoSaliency::History {
  Size size;
  std::deque<PastFrame> past;  // Newest first.
  Map map;                     // The last one, at the working size.
};

VideoSaliency::VideoSaliency(VideoOptions options) : options_(std::move(options)) {
  validate(options_);
}
VideoSaliency::VideoSaliency(VideoSaliency&& other) noexcept = default;
VideoSaliency& VideoSaliency::operator=(VideoSaliency&& other) noexcept = default;
VideoSaliency::~VideoSaliency() = default;

void VideoSaliency::reset() { history_.reset(); }

Map VideoSaliency::push(const ImageView& frame, const Execution& execution) {
  validate(frame);
  const Size size = frame.size();
  const SurroundOptions& still = options_.surround;
  const Planes rgb = resize(frame, working_size(size, still), execution);
  PastFrame now = shrink(rgb, size, temporal_options(options_), execution);

  // A call that ends in an exception leaves no history, rather than half of one.
  std::unique_ptr<History> history = std::move(history_);
  if (!history || history->size.width != size.width || history->size.height != size.height) {
    history = std::make_unique<History>(History{size, {}, {}});
  }
  std::deque<PastFrame>& past = history->past;
  Map& last_map = history->map;
  const bool separate = options_.mode == TemporalMode::separate;
  if (!separate || past.empty() || !repeats(now.rgb[0], past[0].rgb[0])) {
    if (separate) follow_camera(now.gray, options_.camera_motion, past);
    const Picture picture(rgb, size, still, execution);
    const auto earlier = choose_frames(past, options_);
    Map map = finish(separate ? separate_scores(picture, now, earlier, size, options_, execution)
                              : joint_scores(picture, now, earlier, still, execution),
                     still, execution);
    if (separate && !past.empty()) add(last_map, options_.smoothing, map);
    last_map = std::move(map);
    past.push_front(std::move(now));
    past.resize(
        std::min<Index>(past.size(), std::max(1, (options_.frames - 1) * options_.frame_step)));
  }
  Map result = resize_to_unit_range(last_map, size, execution);
  history_ = std::move(history);
  return result;
}

}  // namespace sparsal
