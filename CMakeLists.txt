cmake_minimum_required(VERSION 4.4)

option(DISTANCING_PAGE "Build alt_solutions/study.html with Emscripten, and nothing else" OFF)
if(DISTANCING_PAGE)
  if(NOT EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/kit/CMakeLists.txt")
    message(FATAL_ERROR "The page is built from the folder kit/, which is not there.")
  endif()
  execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT emscripten)
    message(FATAL_ERROR "The page needs Emscripten 4 on the PATH; see kit/CONTRIBUTING.md.")
  endif()
  set(CMAKE_TOOLCHAIN_FILE "${emscripten}/cmake/Modules/Platform/Emscripten.cmake")
endif()

project(distancing VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "A solution kit for Programmers #81302")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(tests/support/require_compiler.cmake)

option(DISTANCING_TESTS "Build the tests, if GoogleTest is at hand" ON)
option(DISTANCING_BENCH "Build the benchmark, if Google Benchmark is at hand" ON)
option(DISTANCING_KIT "Build the command and its tests, if the folder kit/ is there" ON)
option(DISTANCING_FETCH "Download either package where it is needed and not installed" OFF)
option(DISTANCING_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Programmers is reported to use -O2, so that is what the kit tests and times.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_COMPILE_WARNING_AS_ERROR "${DISTANCING_WERROR}")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # so that make builds the libraries side by side
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(EMSCRIPTEN)
  # WebAssembly's own exceptions take much less code than emulating them in JavaScript.
  add_compile_options(-fwasm-exceptions -Oz)
  add_link_options(-fwasm-exceptions -Oz)
else()
  find_package(Threads REQUIRED)
endif()

# Linked to this project's own targets, so that fetched packages and users' files keep their flags.
add_library(warnings INTERFACE)
if(MSVC)
  add_compile_options(/utf-8)
  target_compile_options(warnings INTERFACE /W3)
else()
  target_compile_options(warnings INTERFACE -Wall -Wextra -Wpedantic -Wshadow)
endif()
if(MINGW)
  add_link_options(-static) # so that the programs run without the compiler's DLLs on the PATH
endif()

# Most of a build would go on the same standard headers, again for each small file. So a target's
# files are compiled together, folder by folder: a new file meets only its own folder's names.
function(build_by_folder)
  if(DEFINED CMAKE_UNITY_BUILD AND NOT CMAKE_UNITY_BUILD)
    return()
  endif()
  foreach(target IN LISTS ARGN)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE path)
      cmake_path(GET path PARENT_PATH directory)
      cmake_path(GET directory FILENAME name)
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${name}")
    endforeach()
  endforeach()
endfunction()

# Finds an installed package that is new enough, or with DISTANCING_FETCH downloads it, or says
# how to get it.
macro(find_or_fetch package version repository commit debian_package preset)
  find_package(${package} ${version} CONFIG QUIET)
  if(NOT ${package}_FOUND AND DISTANCING_FETCH)
    include(FetchContent)
    FetchContent_Declare(${repository} SYSTEM GIT_TAG ${commit}
                         GIT_REPOSITORY https://github.com/google/${repository}.git)
    block()
      set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
      FetchContent_MakeAvailable(${repository})
    endblock()
  elseif(NOT ${package}_FOUND)
    message(STATUS "${package} ${version} or later is not installed, so what needs it is left out. "
                   "Install it (Debian: ${debian_package}), or download it with "
                   "-DDISTANCING_FETCH=ON, as the ${preset} preset does.")
  endif()
endmacro()

include(GNUInstallDirs)
add_subdirectory(tests/support)
if(EMSCRIPTEN)
  add_subdirectory(kit)
  return()
endif()
enable_testing()
add_subdirectory(tests)
if(DISTANCING_BENCH)
  add_subdirectory(bench benchmarks) # build/bench is the bench preset's folder
endif()
if(DISTANCING_KIT AND EXISTS "${PROJECT_SOURCE_DIR}/kit/CMakeLists.txt")
  add_subdirectory(kit)
endif()
if(NOT TARGET demo)
  add_custom_target(demo USES_TERMINAL VERBATIM COMMAND alone_solution
                    COMMAND "${CMAKE_COMMAND}" -E echo "That is the example's answer."
                            "The distancing command needs the folder kit/, and on Windows, WSL.")
endif()

get_property(solution_files GLOBAL PROPERTY DISTANCING_SOLUTION_FILES)
file(GLOB counting alt_solutions/variants/neighbour_counting.*)
install(FILES ${solution_files} ${counting} solution/example.txt alt_solutions/study.html
        DESTINATION "${CMAKE_INSTALL_DATADIR}/distancing")
install(DIRECTORY alt_solutions/mistakes alt_solutions/stress
        DESTINATION "${CMAKE_INSTALL_DATADIR}/distancing")
set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
include(CPack)
