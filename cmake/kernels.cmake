# Compiles cpp/src/kernels once for each instruction set. The linker keeps one copy of each inline
# function whatever flags built it, so every level gets its own namespaces and is always optimised.
file(GLOB kernel_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cpp/src/kernels/*.cpp)

function(sparsal_add_kernels level)
  set(target sparsal_kernels_${level})
  add_library(${target} OBJECT ${kernel_sources})
  sparsal_configure(${target})
  set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
  target_compile_definitions(${target} PRIVATE
    SPARSAL_LEVEL=${level} Eigen=sparsal_eigen_${level} xsimd=sparsal_xsimd_${level} NDEBUG)
  target_compile_options(${target} PRIVATE ${ARGN})
  if(MSVC)
    target_compile_options(${target} PRIVATE /openmp:experimental /GL-)
  else()
    target_compile_options(${target} PRIVATE -O3 -fopenmp-simd -fno-trapping-math -fno-lto)
  endif()
  target_sources(sparsal PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

include(CheckCXXSourceCompiles)
check_cxx_source_compiles("
  #if !defined(__x86_64__) && !defined(_M_X64)
  #error
  #endif
  int main() {}" SPARSAL_X86_64)

sparsal_add_kernels(baseline)
if(NOT SPARSAL_X86_64 AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(sparsal_kernels_baseline PRIVATE -Wno-psabi)  # Notes on xsimd, on Arm.
endif()
if(SPARSAL_X86_64 AND MSVC)
  # MSVC cannot optimise part of a Debug build, so there every level is the baseline.
  sparsal_add_kernels(avx2 $<$<NOT:$<CONFIG:Debug>>:/arch:AVX2>)
  sparsal_add_kernels(avx512 $<$<NOT:$<CONFIG:Debug>>:/arch:AVX512>)
elseif(SPARSAL_X86_64)
  sparsal_add_kernels(avx2 -march=x86-64-v3)
  sparsal_add_kernels(avx512 -march=x86-64-v4 -mprefer-vector-width=512
    # GCC 12 warns about the undefined vectors in its own AVX-512 headers.
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized;-Wno-uninitialized>")
endif()
