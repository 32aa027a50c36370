# Stops with one message if the compiler or its standard library is too old for the project.
block()
  set(minimum_version 0) # other compilers are judged by their standard library alone
  if(EMSCRIPTEN)
    set(minimum_version 21)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    set(minimum_version 22)
  elseif(MINGW)
    set(minimum_version 15)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(minimum_version 16)
  endif()

  set(problem "")
  if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS minimum_version
     OR NOT "cxx_std_23" IN_LIST CMAKE_CXX_COMPILE_FEATURES)
    set(problem "is too old")
  elseif(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU") # GCC comes with its own library
    try_compile(has_cpp23_library SOURCE_FROM_CONTENT library.cpp
                "#include <expected>\n#include <format>\nint main() {}\n" NO_CACHE)
    if(NOT has_cpp23_library)
      set(problem "uses a standard library without <format> or <expected>")
    endif()
  endif()

  if(problem)
    message(FATAL_ERROR
            "${CMAKE_CXX_COMPILER} (${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}) "
            "${problem}. This build needs GCC 16, MinGW GCC 15, or Clang 22 with a C++23 standard "
            "library. Set CXX to one of them, and run cmake again with --fresh. "
            "Submitting a solution file needs no build.")
  endif()
endblock()
