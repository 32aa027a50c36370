add_subdirectory(approaches)

if(WIN32) # the command needs POSIX
  add_subdirectory(tests)
  return()
endif()

# Standard C++, which the page holds too.
file(GLOB core_sources CONFIGURE_DEPENDS approaches/narrators/*.cpp edits/*.cpp edits/kinds/*.cpp
     judge/*.cpp reader/*.cpp report/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "reader/file.cpp$")
add_library(kit_core STATIC approaches/mistakes.cpp approaches/paths.cpp ${core_sources})
target_link_libraries(kit_core PUBLIC kit_approaches kit_mistakes)
build_by_folder(kit_core)

# Adds the text of some files to `entries`, each named `prefix` and its path from `folder`.
function(embed_files prefix folder)
  foreach(name IN LISTS ARGN)
    file(READ "${folder}/${name}" content)
    string(APPEND entries "    {\"${prefix}${name}\", R\"embedded(${content})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/${name}")
  endforeach()
  set(entries "${entries}" PARENT_SCOPE)
endfunction()

function(write_embedded_files header)
  file(CONFIGURE OUTPUT generated/${header} @ONLY CONTENT [[
#pragma once
#include <utility>
constexpr std::pair<const char*, const char*> kEmbeddedFiles[] = {
@entries@};
]])
endfunction()

if(EMSCRIPTEN)
  add_subdirectory(page)
  return()
endif()

# The command carries the drivers inside it, so that it works wherever it is installed.
set(drivers "${CMAKE_CURRENT_SOURCE_DIR}/languages/drivers")
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${drivers}" "${drivers}/*.cpp" "${drivers}/*.h"
     "${drivers}/*.py" "${drivers}/*.java" "${drivers}/*.cjs")
embed_files("" "${drivers}" ${names})
embed_files(cpp/ "${PROJECT_SOURCE_DIR}/tests/support/entry" entry.h bits/stdc++.h)
write_embedded_files(driver_files.h)

find_package(Iconv REQUIRED) # part of the C library on Linux
file(GLOB posix_sources CONFIGURE_DEPENDS process/*.cpp languages/*.cpp languages/cpp/*.cpp)
add_library(kit_posix STATIC reader/file.cpp ${posix_sources})
target_include_directories(kit_posix SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_link_libraries(kit_posix PUBLIC kit_core Threads::Threads PRIVATE Iconv::Iconv)

add_executable(distancing cli/explain.cpp cli/files.cpp cli/judge.cpp cli/main.cpp cli/options.cpp
                          cli/solve.cpp)
target_compile_definitions(distancing PRIVATE DISTANCING_VERSION="${PROJECT_VERSION}")
target_link_libraries(distancing PRIVATE kit_posix)
install(TARGETS distancing)

build_by_folder(kit_posix distancing)
# Their time goes on waiting for other processes, so a shorter build is worth more than -O2.
foreach(target kit_posix distancing)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()
add_custom_target(demo USES_TERMINAL VERBATIM
                  COMMAND distancing solve "${PROJECT_SOURCE_DIR}/solution/example.txt")
add_subdirectory(tests)
