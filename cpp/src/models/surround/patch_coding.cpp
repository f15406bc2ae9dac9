#include "models/surround/patch_coding.hpp"

#include <cmath>
#include <memory>
#include <stdexcept>

#include "coding/solver.hpp"

namespace sparsal {
namespace {

// The objective hardly depends on which of two near twins is used, so float32 need not tell.
constexpr kernels::Tolerance<float> kObjectiveTolerance{1e-3F, 1e-6F, false};

template <class T>
float score(const kernels::LassoProblem<T>& problem, const kernels::Code<T>& code,
            const SurroundOptions& options) {
  auto value = static_cast<double>(code.count);  // Eq. 8.
  if (options.score == SurroundScore::objective) {
    // At the optimum, eq. 7 equals ½(‖x‖² − w·Sᵀx + l1·‖w‖₁).
    value = problem.energy;
    for (Index i = 0; i < code.count; ++i) {
      const double weight = code.weights[i];
      value += options.l1 * std::abs(weight) - weight * problem.correlations[code.atoms[i]];
    }
    value = std::max(value / 2, 0.0);
  }
  value += options.energy_weight * problem.energy / 2;
  if (options.log_knee == 0) return static_cast<float>(value);
  return std::log(static_cast<float>(1 + value / options.log_knee));
}

struct Task {
  std::size_t job;
  Index row;
  Index col;
};

// Codes tiles on one thread.
class alignas(64) TileCoder {
 public:
  void code(const CodingJob& job, const SurroundLayout& layout, const Task& task, Map& scores) {
    const SurroundOptions& options = *job.options;
    // Raw neighbouring patches are so nearly collinear that only float64 counts nonzeros rightly.
    const bool single = options.score == SurroundScore::objective && options.transform.size() == 0;
    const Index x = task.col * options.stride;
    const Index y = task.row * options.stride;
    if (single) {
      single_tile_.load(layout, job.frames, x, y);
    } else {
      wide_tile_.load(layout, job.frames, x, y);
    }
    bool wide_loaded = !single;
    for (Index row = 0; row < std::min(layout.tile.height, scores.rows - task.row); ++row) {
      for (Index col = 0; col < std::min(layout.tile.width, scores.cols - task.col); ++col) {
        float& result = scores(task.row + row, task.col + col);
        if (single && code_in_float(row, col, options, result)) continue;
        if (!wide_loaded) wide_tile_.load(layout, job.frames, x, y);
        wide_loaded = true;
        result = code_in_double(row, col, options);
      }
    }
  }

 private:
  bool code_in_float(Index row, Index col, const SurroundOptions& options, float& result) {
    auto problem = single_tile_.problem(row, col, options);
    problem.tolerance = kObjectiveTolerance;
    if (single_.lars(problem) != Outcome::optimal) return false;
    result = score(problem, single_.code(), options);
    return true;
  }

  float code_in_double(Index row, Index col, const SurroundOptions& options) {
    const auto problem = wide_tile_.problem(row, col, options);
    if (lars_with_retries(wide_, problem) != Outcome::optimal) {
      throw std::runtime_error("a patch has no optimal code at this l1; raise l1 or l2");
    }
    return score(problem, wide_.code(), options);
  }

  SurroundTile<float> single_tile_;
  SurroundTile<double> wide_tile_;
  Solver<float> single_;
  Solver<double> wide_;
};

}  // namespace

std::vector<Map> score_patches(const std::vector<CodingJob>& jobs, const Execution& execution) {
  std::vector<Map> scores(jobs.size());
  std::vector<std::unique_ptr<SurroundLayout>> layouts(jobs.size());
  parallel_for(static_cast<Index>(jobs.size()), execution, [&](Index job, int) {
    const SurroundOptions& options = *jobs[job].options;
    const Size size = size_of((*jobs[job].frames[0].planes)[0]);
    const Size grid{(size.width - options.patch_size) / options.stride + 1,
                    (size.height - options.patch_size) / options.stride + 1};
    layouts[job] =
        std::make_unique<SurroundLayout>(SurroundLayout::plan(options, jobs[job].atoms, grid));
    scores[job] = Map(grid.height, grid.width);
  });
  std::vector<Task> tasks;
  for (std::size_t job = 0; job < jobs.size(); ++job) {
    const Size tile = layouts[job]->tile;
    for (Index row = 0; row < scores[job].rows; row += tile.height) {
      for (Index col = 0; col < scores[job].cols; col += tile.width)
        tasks.push_back({job, row, col});
    }
  }
  std::vector<TileCoder> coders(thread_count(execution));
  parallel_for(static_cast<Index>(tasks.size()), execution, [&](Index number, int worker) {
    const Task& task = tasks[number];
    coders[worker].code(jobs[task.job], *layouts[task.job], task, scores[task.job]);
  });
  return scores;
}

}  // namespace sparsal
