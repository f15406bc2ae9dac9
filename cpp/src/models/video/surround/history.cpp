#include "models/video/surround/history.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "kernels/image.hpp"
#include "models/surround/steps.hpp"

namespace sparsal {
namespace {

// Mean absolute differences of brightness in [0, 1] between a frame and the last.
constexpr double kRepeatLevel = 2e-5;
constexpr double kCutLevel = 0.04;

// A few dozen rows tell the shift as well as all of them.
double mismatch(const Map& now, const Map& earlier, Index dx, Index dy) {
  if (2 * std::abs(dx) > now.cols || 2 * std::abs(dy) > now.rows) {
    return std::numeric_limits<double>::infinity();
  }
  const Index left = std::max<Index>(0, -dx);
  const Index width = now.cols - std::abs(dx);
  const Index step = std::max<Index>(1, now.rows / 24);
  const auto distance = kernels::image().distance;
  double sum = 0;
  Index count = 0;
  for (Index y = step / 2; y < now.rows; y += step) {
    if (y + dy < 0 || y + dy >= now.rows) continue;
    sum += distance(now.row(y) + left, earlier.row(y + dy) + left + dx, width);
    count += width;
  }
  return sum / static_cast<double>(count);
}

Map brightness(const Planes& rgb) {
  Map gray(rgb[0].rows, rgb[0].cols, 0.0F);
  for (const Map& plane : rgb) add(plane, 1.0 / 3, gray);
  return gray;
}

// The shift within `reach` of `guess` with the least mismatch; of equals, the guess. At least half
// of each side overlaps, or the mismatch is infinite.
Shift find_shift(const Map& now, const Map& earlier, Shift guess, Index reach) {
  Shift best{guess.dx, guess.dy, mismatch(now, earlier, guess.dx, guess.dy)};
  for (Index dy = guess.dy - reach; dy <= guess.dy + reach; ++dy) {
    for (Index dx = guess.dx - reach; dx <= guess.dx + reach; ++dx) {
      const double value = mismatch(now, earlier, dx, dy);
      if (value < best.mismatch) best = {dx, dy, value};
    }
  }
  return best;
}

}  // namespace

PastFrame::PastFrame(const Planes& working, Size image, SurroundOptions options,
                     const Execution& execution) {
  options.color = SurroundColor::rgb;
  rgb = make_pyramid(working, image, options, execution);
  gray = brightness(rgb[0]);
}

bool FrameHistory::is_repeated_by(const PastFrame& now) const {
  if (past_.empty()) return false;
  const Index pixels = now.gray.size();
  double sum = 0;
  for (int c = 0; c < 3; ++c) {
    sum += kernels::image().distance(now.rgb[0][c].data(), past_[0].rgb[0][c].data(), pixels);
  }
  return sum < kRepeatLevel * 3 * static_cast<double>(pixels);
}

// At a cut, the best shift leaves about as much difference as there is within the frame.
void FrameHistory::follow_camera(const PastFrame& now, int reach) {
  if (past_.empty()) return;
  const Shift step = find_shift(now.gray, past_[0].gray, {}, reach);
  if (step.mismatch > std::max(kCutLevel, 0.6 * moments(now.gray).deviation)) return past_.clear();
  for (PastFrame& frame : past_) {  // Whole-pixel steps drift, so each frame is matched again.
    const Shift guess{frame.shift.dx + step.dx, frame.shift.dy + step.dy};
    frame.shift = find_shift(now.gray, frame.gray, guess, std::min(reach, 1));
  }
}

EarlierFrames FrameHistory::chosen(const VideoOptions& options) const {
  EarlierFrames frames;
  const auto count = static_cast<Index>(past_.size());
  for (Index lag = 0; lag < count && static_cast<int>(frames.size()) < options.frames - 1;) {
    lag = std::min(lag + options.frame_step, count);
    frames.push_back(&past_[lag - 1]);
  }
  return frames;
}

void FrameHistory::add(PastFrame now, const VideoOptions& options) {
  past_.push_front(std::move(now));
  const int kept = std::max(1, (options.frames - 1) * options.frame_step);
  if (static_cast<int>(past_.size()) > kept) past_.pop_back();
}

}  // namespace sparsal
