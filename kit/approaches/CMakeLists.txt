add_library(kit_approaches STATIC tracing.cpp)
target_include_directories(kit_approaches PUBLIC .. PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(kit_approaches PUBLIC approaches)

# Compiles a file that wrap_approach has met once more, as kit::make_traced_<name>().
# FREE_FUNCTIONS after the name says that the file has no class Solution.
function(wrap_for_tracing target name)
  set(class_for_free_functions "")
  if(ARGN STREQUAL "FREE_FUNCTIONS")
    set(class_for_free_functions [[
constexpr auto free_is_compliant = is_compliant;
struct Solution {
    static constexpr auto is_compliant = free_is_compliant;
};]])
  endif()
  add_wrapper(${target} "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/traced.cpp.in" ${name})
endfunction()

macro(trace_approach name)
  wrap_for_tracing(kit_approaches ${name} ${ARGN})
  string(MAKE_C_IDENTIFIER "${name}" id)
  string(APPEND traced_list "KIT_TRACED(${id})\n")
endmacro()

wrap_approach(kit_approaches neighbour-counting alt_solutions/variants/neighbour_counting.cpp
              kFiveByFive)

# The approaches that the page and --trace show.
trace_approach(canonical)
trace_approach(case-analysis)
trace_approach(exclude-direction)
trace_approach(bfs)
trace_approach(neighbour-counting FREE_FUNCTIONS)
file(CONFIGURE OUTPUT traced_list.inc CONTENT "${traced_list}")

# The answers of these mistakes depend on the order of their `dr` and `dc`, which people write in
# many orders. The judge tries all 24, so it compiles these with arrays that it can rearrange.
set(order_matters
    break_at_edge
    break_at_partition
    dfs_marks_before_depth
    first_branch_decides
    later_branch_overwrites
    marks_through_partitions
    queue_not_emptied
    search_ends_at_first_far_cell)

# Every file in the folder is a known mistake.
file(GLOB mistake_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/alt_solutions/mistakes/*.cpp")
foreach(file IN LISTS mistake_files)
  cmake_path(GET file STEM name)
  string(MAKE_C_IDENTIFIER "mistake_${name}" id)
  file(READ "${file}" source)
  file(STRINGS "${file}" includes REGEX "^#include <")
  list(APPEND mistake_includes ${includes})
  set(code "${source}")
  set(directions "")
  if(name IN_LIST order_matters)
    string(REGEX REPLACE "const (int d[rc]\\[\\])" "thread_local \\1" code "${source}")
    set(directions "[] { return Mistake::Directions{${id}::dr, ${id}::dc}; }")
  endif()
  string(APPEND mistake_namespaces "namespace ${id} {\n#line 1 \"${file}\"\n${code}\n}\n")
  string(APPEND mistake_rows "{\"${name}\", R\"source(${source})source\", ${id}::solution, ${directions}},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
endforeach()
list(REMOVE_DUPLICATES mistake_includes)
list(JOIN mistake_includes "\n" mistake_includes)
configure_file(mistake_table.cpp.in mistake_table.cpp @ONLY)
add_library(kit_mistakes STATIC EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/mistake_table.cpp")
target_include_directories(kit_mistakes PRIVATE .. ../../tests)
# These are wrong on purpose, so they get no warning flags.
set_target_properties(kit_mistakes PROPERTIES CXX_STANDARD 20 COMPILE_WARNING_AS_ERROR OFF)
