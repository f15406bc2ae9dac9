// The library's only use of OpenMP threads.
#pragma once

#include <functional>

#include "sparsal/array.hpp"
#include "sparsal/execution.hpp"

namespace sparsal {

/// The threads that `execution` gets: an upper bound of `worker` below.
int thread_count(const Execution& execution);

/// Calls `execution.checkpoint` if this is the calling thread. Loops do so before each task.
void checkpoint(const Execution& execution);

/// Calls `body(task, worker)` for each task in [0, tasks), in any order; `worker` indexes scratch
/// memory. The first exception stops the loop and is rethrown. A loop inside another runs serially.
/// For the same bits at any thread count, what a task computes must not depend on that count.
void parallel_for(Index tasks, const Execution& execution,
                  const std::function<void(Index task, int worker)>& body);

/// Calls `body(begin, end, worker)` on consecutive ranges of at most `grain` that cover [0, count).
void parallel_ranges(Index count, Index grain, const Execution& execution,
                     const std::function<void(Index begin, Index end, int worker)>& body);

constexpr Index divide_up(Index count, Index unit) { return (count + unit - 1) / unit; }
constexpr Index round_up(Index count, Index unit) { return divide_up(count, unit) * unit; }

}  // namespace sparsal
