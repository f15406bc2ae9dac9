# Embeds the shipped files in the library. The deep model needs a network, so only Python ships it.
file(GLOB shipped_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/python/sparsal/weights/*)
list(FILTER shipped_files INCLUDE REGEX "/(dictionary|surround)[^/]*\\.sparsal$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shipped_files})

set(shipped_cases "")
foreach(path IN LISTS shipped_files)
  cmake_path(GET path FILENAME name)
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
  string(APPEND shipped_cases "  if (name == \"${name}\") {
    static const unsigned char bytes[] = {\n${bytes}};
    return {reinterpret_cast<const char*>(bytes), sizeof(bytes)};
  }\n")
endforeach()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/shipped_files.cpp @ONLY CONTENT [[
// Written by cmake/weights.cmake.
#include "storage/shipped_files.hpp"

std::string_view sparsal::shipped_file(std::string_view name) {
@shipped_cases@  return {};
}
]])
target_sources(sparsal PRIVATE ${PROJECT_BINARY_DIR}/shipped_files.cpp)
