// How one call runs. Results have the same bits for any thread count.
#pragma once

#include <functional>
#include <optional>

namespace sparsal {

struct Execution {
  /// At least 1. By default, `default_threads()`. A forked child always runs on one thread.
  std::optional<int> threads = std::nullopt;
  /// Called often, on the calling thread only. An exception that it throws ends the call.
  std::function<void()> checkpoint = nullptr;
};

/// The least of OpenMP's limit (OMP_NUM_THREADS), the CPU affinity and the cgroup quota.
int default_threads();

}  // namespace sparsal
