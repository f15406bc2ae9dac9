// The boundary between the library and its kernels, which are compiled once per instruction set.
//
// A kernel header declares a plain struct of function pointers and SPARSAL_KERNEL_TABLE(Type,
// name). Its source defines `const Type name` in `sparsal::kernels::SPARSAL_LEVEL`, and callers
// reach the widest version as `kernels::name()`. Only pointers, sizes and plain structs cross;
// callers own scratch memory and threads. Kernels use no standard containers.
#pragma once

#include <cstddef>

namespace sparsal::kernels {

using Index = std::ptrdiff_t;

enum class Level { baseline, avx2, avx512 };

/// The widest level that the CPU has and SPARSAL_SIMD allows.
Level active_level();

}  // namespace sparsal::kernels

// clang-format off
#if defined(__x86_64__) || defined(_M_X64)
#define SPARSAL_X86_64
#define SPARSAL_KERNEL_TABLE(Type, name)                                   \
  namespace baseline { extern const Type name; }                           \
  namespace avx2 { extern const Type name; }                               \
  namespace avx512 { extern const Type name; }                             \
  inline const Type& name() {                                              \
    const Level level = active_level();                                    \
    return level == Level::avx512 ? avx512::name                           \
           : level == Level::avx2 ? avx2::name : baseline::name;           \
  }
#else
#define SPARSAL_KERNEL_TABLE(Type, name)                                   \
  namespace baseline { extern const Type name; }                           \
  inline const Type& name() { return baseline::name; }
#endif

// For both precisions: sources define name32 and name64, and callers use `kernels::name<T>()`.
#define SPARSAL_KERNEL_TABLES(Template, name)                              \
  SPARSAL_KERNEL_TABLE(Template<float>, name##32)                          \
  SPARSAL_KERNEL_TABLE(Template<double>, name##64)                         \
  template <class T> const auto& name() {                                  \
    if constexpr (sizeof(T) == 4) return name##32(); else return name##64(); \
  }
// clang-format on
