#include "runtime/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>

#include "runtime/require.hpp"
#include "runtime/team.hpp"

#ifndef _WIN32
#include <pthread.h>
#endif

namespace sparsal {
namespace {

constexpr int kMaxThreads = 1024;

// GNU OpenMP hangs in a forked child, which has the parent's thread pool but not its threads.
std::atomic<bool> forked{false};
#ifndef _WIN32
[[maybe_unused]] const int fork_handler = pthread_atfork(nullptr, nullptr, [] { forked = true; });
#endif

}  // namespace

int thread_count(const Execution& execution) {
  const int threads = execution.threads ? *execution.threads : default_threads();
  require_between("threads", threads, 1, kMaxThreads);
  return forked ? 1 : threads;
}

void checkpoint(const Execution& execution) {
  if (execution.checkpoint && team_member() == 0) execution.checkpoint();
}

void parallel_for(Index tasks, const Execution& execution,
                  const std::function<void(Index, int)>& body) {
  const int threads = static_cast<int>(std::min<Index>(thread_count(execution), tasks));
  const bool nested = in_team();
  std::atomic<Index> next{0};
  std::atomic<bool> failed{false};
  std::exception_ptr failure;
  const auto work = [&](int worker) {
    try {
      for (Index task = next++; task < tasks && !failed; task = next++) {
        checkpoint(execution);
        body(task, worker);
      }
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  if (threads <= 1 || nested) {
    work(0);
  } else {
    run_team(threads, work);
  }
  if (failure) std::rethrow_exception(failure);
}

void parallel_ranges(Index count, Index grain, const Execution& execution,
                     const std::function<void(Index, Index, int)>& body) {
  parallel_for(divide_up(count, grain), execution, [&](Index task, int worker) {
    body(task * grain, std::min(count, (task + 1) * grain), worker);
  });
}

}  // namespace sparsal
