#pragma once

#include <string>
#include <vector>

namespace sparsal {

struct BuildInfo {
  std::string version;
  /// The instruction set in use: "baseline", "avx2", "avx512" or "neon". It is the widest that the
  /// CPU has, unless the environment variable SPARSAL_SIMD names a lower one.
  std::string simd;
  std::vector<std::string> simd_available;  ///< Those that this CPU can run, narrowest first.
  std::string compiler;
  std::string eigen;
  int threads = 1;  ///< `default_threads()`
};

BuildInfo build_info();

}  // namespace sparsal
