# Each solution file linked as a judge would. These need no package.
get_property(solution_files GLOBAL PROPERTY DISTANCING_SOLUTION_FILES)
add_library(judge_style_main OBJECT EXCLUDE_FROM_ALL judge_style_main.cpp)
foreach(file IN LISTS solution_files)
  get_filename_component(name ${file} NAME_WE)
  add_executable(alone_${name} EXCLUDE_FROM_ALL ../${file})
  target_link_libraries(alone_${name} PRIVATE judge_style_main kit_warnings)
  list(APPEND alone alone_${name})
endforeach()

add_executable(distancing_exhaustive EXCLUDE_FROM_ALL exhaustive.cpp)
target_link_libraries(distancing_exhaustive PRIVATE kit_rooms Threads::Threads)
if(NOT MSVC)
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-march=native HAS_MARCH_NATIVE)
  target_compile_options(distancing_exhaustive PRIVATE -O3 $<$<BOOL:${HAS_MARCH_NATIVE}>:-march=native>)
endif()
add_custom_target(exhaustive USES_TERMINAL COMMAND distancing_exhaustive)

if(NOT DISTANCING_TESTS)
  return()
endif()
set(INSTALL_GTEST OFF)
set(BUILD_GMOCK OFF)
set(gtest_force_shared_crt ON)
find_or_fetch(GTest 1.11 googletest 52eb8108c5bdec04579160ae17225d66034bd723 libgtest-dev test)
if(NOT TARGET GTest::gtest)
  return()
endif()

# A CTest test for each program, not for each case, so that a new vector or submission needs no build.
function(add_test_program name)
  list(TRANSFORM ARGN APPEND _test.cpp OUTPUT_VARIABLE sources)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE test_support)
  build_in_batches(${name}_test)
endfunction()
function(run_tests name program filter)
  add_test(NAME ${name} COMMAND ${program}_test --gtest_brief=1 --gtest_filter=${filter})
endfunction()

add_library(test_support STATIC main.cpp support.cpp)
target_link_libraries(test_support PUBLIC kit_approaches GTest::gtest)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC KIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(kit) # its tests are the longest, so they start first

add_test_program(proof person proof solutions)
wrap_approach(proof_test looks-ahead tests/approaches/looks_ahead.cpp kFiveByFive)
run_tests(vectors proof "*Vector*")
run_tests(proof proof "-*Vector*")
set_target_properties(${alone} PROPERTIES EXCLUDE_FROM_ALL OFF)
foreach(name IN LISTS alone)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

# What the solutions preset builds and runs.
add_custom_target(solution_tests DEPENDS proof_test ${alone})
set_tests_properties(vectors proof ${alone} PROPERTIES LABELS solutions)

run_tests(empty_filter_fails proof NoSuchTest.*)
set_tests_properties(empty_filter_fails PROPERTIES WILL_FAIL ON)
