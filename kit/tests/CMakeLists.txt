if(NOT TARGET test_helpers) # the tests are off, or GoogleTest is not at hand
  return()
endif()

# The self-check below any known mistake or approach. It is built for Windows too.
add_executable(self_check_host self_check_host.cpp)
target_link_libraries(self_check_host PRIVATE kit_approaches kit_mistakes)
function(run_self_check name expected)
  add_test(NAME self_check_${name} COMMAND self_check_host)
  set_tests_properties(self_check_${name} PROPERTIES ENVIRONMENT SOLUTION=${name}
                       PASS_REGULAR_EXPRESSION "${expected}" FAIL_REGULAR_EXPRESSION "noise")
endfunction()
run_self_check(canonical "OK. No fault in 15000 rooms")
run_self_check(shared_visited_marks "WRONG.*places.*expected.*returned.*breaks the rule")

# Its `visited` is never cleared. A case that fails alone needs both rooms, so one with only the
# pair was shrunk after other calls.
file(CONFIGURE OUTPUT never_cleared.cpp CONTENT [[
#include "@CMAKE_CURRENT_SOURCE_DIR@/self_checks/never_cleared.cpp"
#include "@PROJECT_SOURCE_DIR@/alt_solutions/stress/check.cpp"
int main() {}
]] @ONLY)
add_executable(self_check_never_cleared "${CMAKE_CURRENT_BINARY_DIR}/never_cleared.cpp")
set_target_properties(self_check_host self_check_never_cleared PROPERTIES CXX_STANDARD 20)
add_test(NAME self_check_never_cleared COMMAND self_check_never_cleared)
set_tests_properties(self_check_never_cleared PROPERTIES FAIL_REGULAR_EXPRESSION "Other calls"
                     PASS_REGULAR_EXPRESSION "places .*OOOOP.*OOOPP.*expected")

add_test_program(tracing tracing)
target_link_libraries(tracing_test PRIVATE kit_approaches)
wrap_approach(tracing_test looks-ahead kit/tests/looks_ahead.cpp kFiveByFive)
wrap_for_tracing(tracing_test looks-ahead)
run_tests(tracing tracing "*")

if(NOT TARGET distancing) # as on Windows
  return()
endif()

add_executable(distancing_fuzz EXCLUDE_FROM_ALL reader_fuzz.cpp)
target_link_libraries(distancing_fuzz PRIVATE kit_posix)
target_link_options(distancing_fuzz PRIVATE -fsanitize=fuzzer)

add_test_program(claims claims) # apart from kit_test, since its time goes on running
target_link_libraries(claims_test PRIVATE kit_core)
run_tests(claims claims "*")

add_test_program(kit command compile_errors docs edits files fix gallery guide judge machine messages mistakes narrators paths
                 reader runtimes self_check symptom test_code traps)
target_sources(kit_test PRIVATE shell.cpp)
target_link_libraries(kit_test PRIVATE kit_posix)
target_compile_definitions(kit_test PRIVATE KIT_BINARY_DIR="${PROJECT_BINARY_DIR}"
                           KIT_CPACK="${CMAKE_CPACK_COMMAND}")
target_compile_options(kit_test PRIVATE -O0) # its time goes on compiling, not on running
add_dependencies(kit_test distancing self_check_host)
run_tests(cpp kit "*/cpp_*")
run_tests(machine kit "Machine.*:CppFiles.*")
run_tests(traps kit "GuideTraps.*")
run_tests(docs kit "*Docs*:Package.*")
run_tests(kit kit "-*/cpp_*:*/py_*:*.py_*:*/java_*:Java*:*/js_*:*/?js_*:*.js_*:Machine.*:CppFiles.*:GuideTraps.*:*Docs*:Package.*")
# Apart, so that CTest names a language that is not installed as skipped.
run_tests(java kit "*/java_*:Java*")
run_tests(python kit "*/py_*:*.py_*")
run_tests(javascript kit "*/js_*:*/?js_*:*.js_*")
set_tests_properties(java python javascript PROPERTIES
                     SKIP_REGULAR_EXPRESSION "PASSED  \\] 0 tests.\n\\[  SKIPPED")
# These are the longest, so they start first.
set_tests_properties(cpp machine claims traps docs kit java python javascript PROPERTIES COST 100)
