# Builds CUDA sources for the emulated device. docs/emulator.md has the arguments.

function(blassay_add_emulated_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg STATIC "" "SOURCES;OPTIONS")
  if(arg_STATIC)
    add_library(${name} STATIC)
  else()
    add_library(${name} SHARED)
    target_link_options(${name} PRIVATE LINKER:--no-undefined)
  endif()
  _blassay_emulate_sources(${name} blassay_add_emulated_library)
endfunction()

function(blassay_add_emulated_executable name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;OPTIONS")
  add_executable(${name})
  _blassay_emulate_sources(${name} blassay_add_emulated_executable)
endfunction()

# It reads the caller's arg_ variables.
function(_blassay_emulate_sources name caller)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${caller}: unknown argument: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT DEFINED arg_SOURCES)
    message(FATAL_ERROR "${caller}: name the files after SOURCES")
  elseif(NOT TARGET Blassay::emulate)
    message(FATAL_ERROR "${caller}: this copy of Blassay was built without Clang and LLVM")
  endif()

  set(folders "$<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>")
  set(definitions "$<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>")
  set(standard "$<TARGET_PROPERTY:${name},CUDA_STANDARD>")
  set_property(TARGET ${name} PROPERTY CUDA_STANDARD ${CMAKE_CUDA_STANDARD})
  set(object_folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.emulated")
  file(MAKE_DIRECTORY "${object_folder}")
  foreach(source IN LISTS arg_SOURCES)
    if(NOT source MATCHES "[.]cu$")
      target_sources(${name} PRIVATE "${source}")
      continue()
    endif()
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source STEM stem)
    # Sources in different folders may have one name.
    string(MD5 hash "${source}")
    string(SUBSTRING ${hash} 0 8 hash)
    set(object "${object_folder}/${stem}-${hash}.o")
    add_custom_command(OUTPUT "${object}"
      COMMAND Blassay::emulate -c -o "${object}" "${source}" -MD -MF "${object}.d"
        "$<$<BOOL:${folders}>:-I$<JOIN:${folders},;-I>>"
        "$<$<BOOL:${definitions}>:-D$<JOIN:${definitions},;-D>>"
        "$<$<BOOL:${standard}>:-std=gnu++${standard}>" "$<$<CONFIG:Debug>:-g>" ${arg_OPTIONS}
      DEPENDS "${source}" Blassay::emulate DEPFILE "${object}.d"
      COMMENT "Building ${source} for the emulated device" COMMAND_EXPAND_LISTS VERBATIM)
    target_sources(${name} PRIVATE "${object}")
  endforeach()

  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  set(linker C)
  if(CXX IN_LIST languages)
    set(linker CXX)
  endif()
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE ${linker} POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(${name} PUBLIC Blassay::emulated_cuda)
endfunction()
