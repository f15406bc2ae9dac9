cmake_minimum_required(VERSION 3.21)

file(STRINGS pyproject.toml version_line REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(sparsal VERSION ${version} LANGUAGES CXX)

option(SPARSAL_PYTHON "Build the Python extension module" OFF)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(OpenMP REQUIRED COMPONENTS CXX)

# Settings for every target that compiles our sources. None of them reaches a user's targets.
function(sparsal_configure target)
  set(root ${PROJECT_SOURCE_DIR}/cpp)
  target_compile_features(${target} PRIVATE cxx_std_17)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE ${root}/include ${root}/src)
  target_include_directories(${target} SYSTEM PRIVATE
    ${root}/third_party/eigen ${root}/third_party/xsimd)
  target_compile_definitions(${target} PRIVATE EIGEN_DONT_PARALLELIZE)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -fno-math-errno)
  endif()
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/cpp/src/kernels/")
add_library(sparsal ${sources})
add_library(sparsal::sparsal ALIAS sparsal)
sparsal_configure(sparsal)
target_compile_features(sparsal PUBLIC cxx_std_17)
target_include_directories(sparsal PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp/include>)
# Our Eigen has a namespace of its own, so that it cannot clash with a user's.
target_compile_definitions(sparsal PRIVATE Eigen=sparsal_eigen SPARSAL_VERSION="${PROJECT_VERSION}")
target_link_libraries(sparsal PRIVATE OpenMP::OpenMP_CXX)

include(cmake/kernels.cmake)
include(cmake/weights.cmake)

if(SPARSAL_PYTHON)
  include(cmake/python.cmake)
endif()
