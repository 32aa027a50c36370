# Makes the one-file page: each comment `/* @name@ */` in index.html gives way to that file.
# A script comes with the modules that it imports.
cmake_minimum_required(VERSION 4.4)
include(inputs_hash.cmake)
file(READ index.html page)
string(REPLACE "@inputs_hash@" "${inputs_hash}" page "${page}")
string(REPLACE "@notice@" "Generated from kit/page/ by `cmake --workflow --preset page`. Do not edit."
       page "${page}")

# The notices of the packages that are bundled. Several have the same text.
execute_process(COMMAND npm ls --omit=dev --all --parseable
                OUTPUT_VARIABLE folders COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "node_modules/[^\n]+" folders "${folders}")
set(licenses "This page holds CodeMirror 6 and the packages that it needs, under these terms.\n")
foreach(folder IN LISTS folders)
  file(READ "${folder}/LICENSE" license)
  string(FIND "${licenses}" "${license}" found)
  if(found EQUAL -1)
    string(APPEND licenses "\n${license}")
  endif()
endforeach()
file(READ emscripten_license.txt license)
string(APPEND licenses "\nIt holds Emscripten's runtime, under these terms.\n\n${license}")
file(READ "${emscripten}/system/lib/libc/musl/COPYRIGHT" license)
string(APPEND licenses "\nIts WebAssembly holds parts of musl, under these terms.\n\n${license}")
string(REPLACE "@licenses@" "${licenses}" page "${page}")

string(REGEX MATCHALL "@[a-z_/]+\\.(js|css)@" placeholders "${page}")
foreach(placeholder IN LISTS placeholders)
  string(REPLACE "@" "" file "${placeholder}")
  if(file STREQUAL "core.js")
    file(READ "${core}" content)
  elseif(file MATCHES "\\.js$")
    execute_process(COMMAND node_modules/.bin/esbuild "${file}"
                            --bundle --minify --line-limit=200 --format=esm --charset=utf8
                    OUTPUT_VARIABLE content COMMAND_ERROR_IS_FATAL ANY)
  else()
    file(READ "${file}" content)
  endif()
  string(REPLACE "/* ${placeholder} */" "${content}" page "${page}")
endforeach()
file(WRITE "${output}" "${page}")

file(SIZE "${output}" size)
if(size GREATER 1600000)
  file(REMOVE "${output}")
  message(FATAL_ERROR "The page has ${size} bytes, and may have at most 1.6 MB.")
endif()
