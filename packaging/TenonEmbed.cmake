# tenon_embed(TARGET FILE.cu... [FORTRAN] [NAME NAME] [INCLUDE_DIRECTORIES DIR...] [OPTIONS OPTION...])
#
# Embeds each file, with its headers, in the target, whose sources then say `#include "FILE_cu.h"`, or with FORTRAN
# `use FILE_cu_embedded`. Call it in the folder that defines the target.
function(tenon_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "FORTRAN" "NAME" "INCLUDE_DIRECTORIES;OPTIONS")
  list(LENGTH arg_UNPARSED_ARGUMENTS file_count)
  if(NOT TARGET ${target} OR file_count EQUAL 0 OR (DEFINED arg_NAME AND file_count GREATER 1))
    message(FATAL_ERROR "tenon_embed takes a target and then its .cu files; with NAME, only one")
  endif()

  set(options ${arg_OPTIONS})
  foreach(directory IN LISTS arg_INCLUDE_DIRECTORIES)
    get_filename_component(directory "${directory}" ABSOLUTE)
    list(APPEND options "-I${directory}")
  endforeach()
  set(suffix h)
  if(arg_FORTRAN)
    set(suffix f90)
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/tenon_embedded/${target}")
  file(MAKE_DIRECTORY "${folder}")
  target_include_directories(${target} PRIVATE "${folder}")
  foreach(file IN LISTS arg_UNPARSED_ARGUMENTS)
    get_filename_component(file "${file}" ABSOLUTE)
    get_filename_component(stem "${file}" NAME)
    string(REPLACE "." "_" stem "${stem}")
    if(DEFINED arg_NAME)
      set(stem "${arg_NAME}")
      list(APPEND options "--name=${arg_NAME}")
    endif()
    set(output "${folder}/${stem}.${suffix}")
    add_custom_command(OUTPUT "${output}"
      COMMAND Tenon::command embed "${file}" -o "${output}" --depfile "${output}.d" ${options}
      DEPENDS "${file}" Tenon::command
      DEPFILE "${output}.d"
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
      COMMENT "Embedding ${stem}"
      VERBATIM)
    target_sources(${target} PRIVATE "${output}")
  endforeach()
endfunction()
