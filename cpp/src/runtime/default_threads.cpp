#include <algorithm>
#include <cmath>
#include <fstream>
#include <string>

#include "runtime/team.hpp"
#include "sparsal/execution.hpp"

namespace sparsal {
namespace {

constexpr int kNoQuota = 1024;

// Version 2 has "quota period" in one file and version 1 has a file for each. No quota is "max" or
// -1.
int quota_in(const std::string& folder) {
  double quota = 0;
  double period = 0;
  if (!(std::ifstream(folder + "/cpu.max") >> quota >> period)) {
    std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(folder + "/cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? static_cast<int>(std::ceil(quota / period)) : kNoQuota;
}

// The least quota, in cores, of this process's control groups and their ancestors.
int cgroup_quota() {
  int cores = kNoQuota;
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool version_2 = line.rfind("0::", 0) == 0;
    const bool has_cpu = line.find(":cpu,") != line.npos || line.find("cpu:") != line.npos;
    if ((!version_2 && !has_cpu) || line.find('/') == line.npos) continue;
    const std::string root = version_2 ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu";
    for (auto path = line.substr(line.find('/')) + "/"; !path.empty();) {
      path.resize(path.rfind('/'));
      cores = std::min(cores, quota_in(root + path));
    }
  }
  return cores;
}

}  // namespace

int default_threads() {
  static const int quota = cgroup_quota();
  return std::min(team_limit(), quota);
}

}  // namespace sparsal
