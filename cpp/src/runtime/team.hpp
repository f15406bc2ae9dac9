// A team of threads: OpenMP's, or standard threads in a build without it.
#pragma once

#include <functional>

namespace sparsal {

/// Calls `work(member)` on at most `size` threads, of which the caller is member 0. `work` must not
/// throw.
void run_team(int size, const std::function<void(int member)>& work);

bool in_team();

/// 0 outside a team.
int team_member();

/// The least of OMP_NUM_THREADS and the cores that this process may use.
int team_limit();

}  // namespace sparsal
