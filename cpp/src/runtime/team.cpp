#include "runtime/team.hpp"

#include <algorithm>

#ifdef _OPENMP

#include <omp.h>

namespace sparsal {

void run_team(int size, const std::function<void(int)>& work) {
#pragma omp parallel num_threads(size)
  work(omp_get_thread_num());
}

bool in_team() { return omp_in_parallel() != 0; }

int team_member() { return omp_get_thread_num(); }

int team_limit() { return std::min(omp_get_max_threads(), omp_get_num_procs()); }

}  // namespace sparsal

#else

#include <cstdlib>
#include <system_error>
#include <thread>
#include <vector>

namespace sparsal {
namespace {

thread_local int member = -1;

}  // namespace

void run_team(int size, const std::function<void(int)>& work) {
  const auto take_part = [&](int number) {
    member = number;
    work(number);
    member = -1;
  };
  std::vector<std::thread> others;
  others.reserve(size);
  for (int number = 1; number < size; ++number) {
    try {
      others.emplace_back(take_part, number);
    } catch (const std::system_error&) {
      break;  // Out of threads: a smaller team does the work.
    }
  }
  take_part(0);
  for (std::thread& other : others) other.join();
}

bool in_team() { return member >= 0; }

int team_member() { return std::max(member, 0); }

int team_limit() {
  const long cores = std::max(1U, std::thread::hardware_concurrency());
  const char* setting = std::getenv("OMP_NUM_THREADS");
  const long asked = setting != nullptr ? std::strtol(setting, nullptr, 10) : 0;
  return static_cast<int>(asked > 0 ? std::min(asked, cores) : cores);
}

}  // namespace sparsal

#endif
