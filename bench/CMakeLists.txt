set(BENCHMARK_ENABLE_TESTING OFF)
set(BENCHMARK_ENABLE_INSTALL OFF)
set(BENCHMARK_ENABLE_WERROR OFF)
find_or_fetch(benchmark 1.7.1 benchmark a6b4a9f00b36c19af9997d68a1cf6e0b5b3d032c libbenchmark-dev bench)
if(NOT TARGET benchmark::benchmark)
  return()
endif()

add_executable(distancing_bench conclusion.cpp floors.cpp main.cpp platform.cpp summary.cpp workloads.cpp)
target_link_libraries(distancing_bench PRIVATE approaches running benchmark::benchmark)
# The study guide's short solutions, as one writes them in a timed test.
wrap_approach(distancing_bench neighbour-counting alt_solutions/variants/neighbour_counting.cpp
              kFiveByFive)
wrap_approach(distancing_bench plain-bfs alt_solutions/variants/plain_bfs.cpp kFiveByFive)
wrap_approach(distancing_bench bfs-without-marks alt_solutions/variants/bfs_without_marks.cpp
              kFiveByFive)
wrap_approach(distancing_bench dfs alt_solutions/variants/dfs.cpp kFiveByFive)

if(NOT "$ENV{DISTANCING_MINE}" STREQUAL "")
  cmake_path(SET mine "$ENV{DISTANCING_MINE}")
  cmake_path(ABSOLUTE_PATH mine BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" NORMALIZE)
  if(NOT EXISTS "${mine}" OR IS_DIRECTORY "${mine}")
    message(FATAL_ERROR "DISTANCING_MINE names no file: ${mine}")
  endif()
  # A copy, because not every path can be written in an #include line. Its #line directive gives
  # errors the user's file name, and a byte-order mark cannot follow that.
  file(READ "${mine}" first_bytes LIMIT 3 HEX)
  set(offset 0)
  if(first_bytes STREQUAL "efbbbf")
    set(offset 3)
  endif()
  file(READ "${mine}" source OFFSET ${offset})
  string(REGEX REPLACE [[(["\])]] [[\\\1]] escaped_path "${mine}")
  set(copy "${CMAKE_CURRENT_BINARY_DIR}/submission.cpp")
  file(CONFIGURE OUTPUT "${copy}" CONTENT "#line 1 \"@escaped_path@\"\n@source@" @ONLY)
  cmake_path(GET mine PARENT_PATH mine_folder)

  # A shared library that exports one function hides the file's own main and its globals.
  add_library(mine SHARED mine.cpp)
  set_target_properties(mine PROPERTIES CXX_VISIBILITY_PRESET hidden CXX_STANDARD 20)
  set(harness "${PROJECT_SOURCE_DIR}/tests/support/entry")
  if(MSVC)
    set(flags /w "/I${CMAKE_CURRENT_BINARY_DIR}" "/I${mine_folder}" "/I${harness}")
  else()
    set(flags -w "-iquote${CMAKE_CURRENT_BINARY_DIR}" "-iquote${mine_folder}" "-idirafter${harness}")
  endif()
  list(APPEND flags -Dmain=distancing_own_main) # only Visual Studio takes `void main` as it is
  # A file with no free function may have the class.
  list(TRANSFORM flags REPLACE ".+" [["\0"]] OUTPUT_VARIABLE quoted_flags)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  try_compile(has_free_function "${CMAKE_CURRENT_BINARY_DIR}/probe"
              "${CMAKE_CURRENT_SOURCE_DIR}/mine.cpp" COMPILE_DEFINITIONS ${quoted_flags}
              CXX_STANDARD 20)
  target_compile_options(mine PRIVATE ${flags})
  if(NOT has_free_function)
    target_compile_definitions(mine PRIVATE DISTANCING_CLASS_ONLY)
    try_compile(compiles_alone SOURCES "${copy}" COMPILE_DEFINITIONS ${quoted_flags} CXX_STANDARD 20)
    if(NOT compiles_alone) # then the build shows the file's own errors, and none in the harness
      set_target_properties(mine PROPERTIES SOURCES "${copy}")
    endif()
  endif()
  target_link_libraries(distancing_bench PRIVATE mine)
  target_compile_definitions(distancing_bench PRIVATE DISTANCING_HAS_MINE)
endif()

set(repetitions 101)
set(min_time 0.004)
if(WIN32) # its CPU clock moves in steps of 16 ms
  set(repetitions 5)
  set(min_time 0.1)
endif()
if(NOT benchmark_FOUND) # fetched
  get_directory_property(benchmark_VERSION DIRECTORY "${benchmark_SOURCE_DIR}" DEFINITION PROJECT_VERSION)
endif()
if(benchmark_VERSION VERSION_GREATER_EQUAL 1.8)
  string(APPEND min_time s)
endif()
add_custom_target(bench USES_TERMINAL
                  COMMAND distancing_bench --summary_only --benchmark_repetitions=${repetitions}
                          --benchmark_min_time=${min_time} --benchmark_enable_random_interleaving=true)
