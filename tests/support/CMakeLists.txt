include(wrap.cmake)

add_library(rooms STATIC families.cpp random.cpp room.cpp)
target_include_directories(rooms PUBLIC ..)
target_link_libraries(rooms PUBLIC warnings)
build_by_folder(rooms)

add_library(running STATIC EXCLUDE_FROM_ALL running.cpp)
target_link_libraries(running PRIVATE rooms)

add_library(approaches STATIC approaches.cpp)
target_link_libraries(approaches PUBLIC rooms)

macro(add_approach name file scope)
  wrap_approach(approaches ${name} ${file} ${scope})
  string(MAKE_C_IDENTIFIER "${name}" id)
  string(APPEND approach_list "KIT_APPROACH(${id})\n")
  set_property(GLOBAL APPEND PROPERTY DISTANCING_SOLUTION_FILES "${file}")
endmacro()

# The one list of approaches. The first is the default, and the benchmark's reference.
add_approach(canonical solution/solution.cpp kFiveByFive)
add_approach(case-analysis alt_solutions/case_analysis.cpp kAnySize)
add_approach(exclude-direction alt_solutions/exclude_direction.cpp kAnySize)
add_approach(bfs alt_solutions/bfs.cpp kAnySizeAndDistance)

file(CONFIGURE OUTPUT approach_list.inc CONTENT "${approach_list}")
target_include_directories(approaches PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
