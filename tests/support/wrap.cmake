# Compiles `source`, which contains the solution file `file`, as C++20, as Programmers is reported to.
function(compile_as_submission source file)
  set(options ${CMAKE_CXX20_STANDARD_COMPILE_OPTION})
  # The file's own main is never called, and is compiled as an ordinary function. Unlike main, that
  # may not leave out its `return`.
  file(STRINGS "${PROJECT_SOURCE_DIR}/${file}" mains ENCODING UTF-8 REGEX "(^|[ \t])main[ \t]*\\(")
  if(mains AND NOT MSVC)
    list(APPEND options -Wno-return-type)
  endif()
  set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS "${options}")
endfunction()

# Fills in a template for a solution file that wrap_approach has met, and adds it to a target.
function(add_wrapper target template approach_name)
  string(MAKE_C_IDENTIFIER "${approach_name}" id)
  get_property(approach_file GLOBAL PROPERTY DISTANCING_FILE_OF_${id})
  get_property(approach_scope GLOBAL PROPERTY DISTANCING_SCOPE_OF_${id})
  set(path "${PROJECT_SOURCE_DIR}/${approach_file}")
  file(STRINGS "${path}" approach_includes ENCODING UTF-8 REGEX "^[ \t]*#[ \t]*include[ \t]*<")
  list(JOIN approach_includes "\n" approach_includes)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  cmake_path(GET template STEM kind)
  configure_file("${template}" ${id}_${kind}.cpp @ONLY)
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${id}_${kind}.cpp")
  compile_as_submission("${CMAKE_CURRENT_BINARY_DIR}/${id}_${kind}.cpp" "${approach_file}")
endfunction()

# Compiles a solution file into a target, as kit::make_<name>(). `scope` is a kit::Scope.
function(wrap_approach target name file scope)
  string(MAKE_C_IDENTIFIER "${name}" id)
  set_property(GLOBAL PROPERTY DISTANCING_FILE_OF_${id} "${file}")
  set_property(GLOBAL PROPERTY DISTANCING_SCOPE_OF_${id} ${scope})
  add_wrapper(${target} "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/wrapper.cpp.in" ${name})
endfunction()
