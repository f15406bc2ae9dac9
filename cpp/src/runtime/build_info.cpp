// Chooses the instruction set and reports it.
#include "sparsal/build_info.hpp"

#include <Eigen/Version>
#include <algorithm>
#include <cstdlib>
#include <xsimd/config/xsimd_cpuid.hpp>

#include "kernels/dispatch.hpp"
#include "runtime/require.hpp"
#include "sparsal/execution.hpp"

namespace sparsal {
namespace {

// In the order of kernels::Level.
std::vector<std::string> available_levels() {
#ifdef SPARSAL_X86_64
  std::vector<std::string> levels{"baseline"};
  const auto cpu = xsimd::available_architectures();
  if (!cpu.fma3_avx2) return levels;
  levels.emplace_back("avx2");
  if (cpu.avx512bw && cpu.avx512dq && cpu.avx512cd) levels.emplace_back("avx512");
  return levels;
#elif defined(__aarch64__) || defined(_M_ARM64)
  return {"neon"};
#else
  return {"baseline"};
#endif
}

kernels::Level choose_level() {
  const auto widest = static_cast<kernels::Level>(available_levels().size() - 1);
  const char* variable = std::getenv("SPARSAL_SIMD");
  const std::string limit = variable != nullptr ? variable : "";
  if (limit.empty() || limit == "avx512") return widest;
  if (limit == "avx2") return std::min(widest, kernels::Level::avx2);
  require(limit == "baseline" || limit == "neon",
          "SPARSAL_SIMD must be baseline, avx2, avx512 or neon, not '", limit, "'");
  return kernels::Level::baseline;
}

std::string compiler() {
#if defined(__clang__)
  return concatenate("Clang ", __clang_major__, ".", __clang_minor__);
#elif defined(_MSC_VER)
  return concatenate("MSVC ", _MSC_VER);
#else
  return concatenate("GCC ", __GNUC__, ".", __GNUC_MINOR__);
#endif
}

}  // namespace

kernels::Level kernels::active_level() {
  static const Level level = choose_level();
  return level;
}

BuildInfo build_info() {
  const auto levels = available_levels();
  return {SPARSAL_VERSION,
          levels[static_cast<std::size_t>(kernels::active_level())],
          levels,
          compiler(),
          concatenate(EIGEN_MAJOR_VERSION, ".", EIGEN_MINOR_VERSION, ".", EIGEN_PATCH_VERSION),
          default_threads()};
}

}  // namespace sparsal
