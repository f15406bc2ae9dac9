// LARS-Lasso: follows the path from w = 0 down to l1, event by event. See lars_lines.hpp.
#include "kernels/lars_check.hpp"

namespace sparsal::kernels::SPARSAL_LEVEL {
namespace {

// A step is `choose`, then `move`. Each is a chain of slow, dependent instructions, so a core does
// more if several paths take turns.
template <class T>
class Path {
 public:
  XSIMD_INLINE void start(const LassoProblem<T>& problem, const SolverScratch<T>& scratch) {
    lines_.attach(problem, scratch);
    lines_.start();
    handover_ = scratch.handover;
    steps_left_ = 64 + 16 * problem.rank;
    time_ = lines_.joiner.time;
    end_time_ = kNever<T>;
    residual_ = problem.energy;
    curvature_ = 0;
    outcome_ = Outcome::optimal;
  }

  // Prepares the next event. Returns false at the end of the path.
  XSIMD_INLINE bool choose() {
    const LassoProblem<T>& problem = *lines_.problem;
    const T join_time = lines_.count == problem.rank ? kNever<T> : lines_.joiner.time;
    const T next = greater(time_, lesser(join_time, lines_.leaver.time));
    if (problem.distortion >= 0) end_time_ = time_of_distortion();
    if (!(next < end_time_)) return false;
    time_ = next;
    if (--steps_left_ == 0) return stop(Outcome::inexact);  // Tied events went round in a circle.
    joins_ = join_time < lines_.leaver.time;
    if (!joins_) return true;
    const Index atom = lines_.joiner.index;
    if (lines_.count == problem.max_nonzeros) {
      lines_.e[atom] = kLeftOut<T>;
      end_time_ = time_;
      return false;
    }
    if (lines_.count == handover_) return stop(Outcome::unfinished);
    if (lines_.count == lines_.capacity) return stop(Outcome::needs_capacity);
    pivot_ = lines_.prepare_join(atom, sign_of(lines_.e[atom]), lines_.gram_column(atom), atom);
    return true;
  }

  XSIMD_INLINE void move() {
    if (joins_) {
      lines_.complete_join(pivot_, lines_.columns[lines_.count]);
    } else {
      pivot_ = lines_.leave(lines_.leaver.index);
    }
    if (lines_.problem->distortion < 0) return;
    const double direction = joins_ ? 1 : -1;
    residual_ -= direction * pivot_.beta * pivot_.beta;
    curvature_ += direction * pivot_.tau * pivot_.tau;
  }

  XSIMD_INLINE Outcome end(Code<T>& code) {
    const LassoProblem<T>& problem = *lines_.problem;
    if (outcome_ == Outcome::unfinished) write_code(lines_.slots, lines_.s, lines_.count, code);
    if (outcome_ != Outcome::optimal) return outcome_;
    T height = 0;
    if (end_time_ != kNever<T>) {
      height = 1 / end_time_;
      for (Index i = 0; i < lines_.count; ++i) lines_.b[i] -= height * lines_.u[i];
    }
    const Outcome outcome = finish(lines_, problem.l1 + height, code);
    if (problem.distortion < 0 || outcome != Outcome::optimal || height > 0) return outcome;
    const double slack = problem.tolerance.rounding * problem.energy * 1e3;
    return residual_ > problem.distortion + slack ? Outcome::distortion_unreachable : outcome;
  }

 private:
  bool stop(Outcome outcome) {
    outcome_ = outcome;
    return false;
  }

  // With l1 = 0, ‖x − wD‖² = residual + μ²·curvature on the current piece of the path.
  T time_of_distortion() const {
    const double room = lines_.problem->distortion - residual_;
    if (room < 0) return kNever<T>;
    if (lines_.count == 0) return time_;
    return greater(time_, static_cast<T>(square_root(curvature_ / room)));
  }

  Lines<T> lines_;
  Pivot<T> pivot_;
  Index handover_;
  Index steps_left_;
  T time_;
  T end_time_;
  double residual_;
  double curvature_;
  Outcome outcome_;
  bool joins_;
};

template <class T>
Outcome solve(const LassoProblem<T>& problem, const SolverScratch<T>& scratch, Code<T>& code) {
  Path<T> path;
  path.start(problem, scratch);
  while (path.choose()) path.move();
  return path.end(code);
}

template <class T>
void solve_together(LassoJob<T>* jobs, Index count) {
  Path<T> paths[kMaxTogether];
  Path<T>* moving[kMaxTogether];
  for (Index i = 0; i < count; ++i) {
    paths[i].start(*jobs[i].problem, jobs[i].scratch);
    moving[i] = paths + i;
  }
  for (Index left = count; left > 0;) {
    Index kept = 0;
    for (Index i = 0; i < left; ++i) {
      if (moving[i]->choose()) moving[kept++] = moving[i];
    }
    left = kept;
    for (Index i = 0; i < left; ++i) moving[i]->move();
  }
  for (Index i = 0; i < count; ++i) jobs[i].outcome = paths[i].end(*jobs[i].code);
}

}  // namespace

const LarsKernels<float> lars32{{solve<float>}, solve_together<float>};
const LarsKernels<double> lars64{{solve<double>}, solve_together<double>};

}  // namespace sparsal::kernels::SPARSAL_LEVEL
