if(NOT EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/node_modules/@codemirror")
  message(FATAL_ERROR "The page needs its packages. Install Node.js 26, then run "
                      "`npm ci --prefix kit/page`.")
endif()

include(embedded_files.cmake)
embed_files("" "${PROJECT_SOURCE_DIR}" ${embedded_files})
write_embedded_files(page_files.h)

add_executable(page_core judge.cpp study.cpp worker_host.cpp)
target_include_directories(page_core SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_link_libraries(page_core PRIVATE kit_core)
# Emscripten's default stack of 64 KB is too small for parsing deeply nested source code.
target_link_options(page_core PRIVATE -lembind -sSINGLE_FILE=1 -sMODULARIZE=1 -sEXPORT_NAME=createKit
                    -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH=1 -sSTACK_SIZE=5MB)

set(study "${PROJECT_BINARY_DIR}/study.html")
# Always run, since the hash that the page holds depends on more files than its code does.
add_custom_target(study VERBATIM WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
                  COMMAND "${CMAKE_COMMAND}" "-Dcore=$<TARGET_FILE:page_core>" "-Doutput=${study}"
                          "-Demscripten=${emscripten}" -P assemble.cmake)
add_dependencies(study page_core)
add_custom_target(page VERBATIM DEPENDS study
                  COMMAND "${CMAKE_COMMAND}" -E copy "${study}" "${PROJECT_SOURCE_DIR}/alt_solutions")
