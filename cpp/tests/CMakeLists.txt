# The tests see only the public headers, as a user's program does.
find_path(DOCTEST_INCLUDE_DIR doctest/doctest.h REQUIRED NO_CMAKE_FIND_ROOT_PATH)

file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(sparsal_tests ${test_sources})
target_include_directories(sparsal_tests SYSTEM PRIVATE ${DOCTEST_INCLUDE_DIR})
target_compile_definitions(sparsal_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_compile_options(sparsal_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1 -Wall -Wextra>)
target_link_libraries(sparsal_tests PRIVATE sparsal::sparsal Threads::Threads)

set(levels baseline)
if(SPARSAL_X86_64)
  list(APPEND levels avx2 avx512)  # A level that the CPU lacks falls back to its widest.
endif()
foreach(level IN LISTS levels)
  add_test(NAME ${level} COMMAND sparsal_tests)
  set_tests_properties(${level} PROPERTIES ENVIRONMENT SPARSAL_SIMD=${level})
endforeach()
