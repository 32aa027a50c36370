# Sets `inputs_hash` from every file that goes into the page. Run as a script with -Dpage=FILE, it
# fails unless that page was built from these very files.
cmake_minimum_required(VERSION 4.4)
cmake_path(SET top NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../..")
include("${CMAKE_CURRENT_LIST_DIR}/embedded_files.cmake")

file(GLOB_RECURSE code RELATIVE "${top}"
     "${top}/kit/approaches/*" "${top}/kit/common/*" "${top}/kit/edits/*" "${top}/kit/judge/*"
     "${top}/kit/page/*" "${top}/kit/reader/*" "${top}/kit/report/*" "${top}/tests/support/*")
list(FILTER code EXCLUDE REGEX "/node_modules/")
list(FILTER code INCLUDE REGEX "\\.(cpp|h|inc|in|js|css|html|cmake)$|CMakeLists\\.txt$")
# Only the command uses these.
list(FILTER code EXCLUDE REGEX
     "^kit/(reader/file|report/(table|trace|verdict_json|verdict_text))\\.")
list(FILTER code EXCLUDE REGEX "^tests/support/(entry/|running\\.)")
# The page shows only the approaches that kit/approaches lists, so a new line here is no change.
list(REMOVE_ITEM code tests/support/CMakeLists.txt)
file(GLOB mistakes RELATIVE "${top}" "${top}/alt_solutions/mistakes/*.cpp")

set(inputs CMakeLists.txt kit/CMakeLists.txt kit/page/emscripten_license.txt
           kit/page/package-lock.json ${code} ${mistakes} ${embedded_files})
list(SORT inputs)
set(hashes "")
foreach(input IN LISTS inputs)
  file(SHA256 "${top}/${input}" hash)
  string(APPEND hashes "${input} ${hash}\n")
endforeach()
string(SHA256 inputs_hash "${hashes}")

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  file(READ "${page}" start LIMIT 2000)
  string(FIND "${start}" "content=\"${inputs_hash}\"" found)
  if(found EQUAL -1)
    message(FATAL_ERROR "${page} is out of date. Run `cmake --workflow --preset page`.")
  endif()
endif()
