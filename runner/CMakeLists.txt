find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(blassay_needs REQUIRED IMPORTED_TARGET yaml-0.1 libffi jansson libmd libxml-2.0)

# Everything but main, so that tests can link it.
file(GLOB stage_sources CONFIGURE_DEPENDS */*.c import/*/*.c)
add_library(blassay_stages STATIC ${stage_sources})
target_link_libraries(blassay_stages PUBLIC blassay_reference PkgConfig::blassay_needs
  Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(blassay_stages PRIVATE BLASSAY_VERSION="${PROJECT_VERSION}")
# The assembler embeds the parts of the HTML page, the frame of the schema, and the files of `init`.
set(page ${CMAKE_CURRENT_SOURCE_DIR}/gate)
set_source_files_properties(gate/page.c PROPERTIES
  COMPILE_DEFINITIONS PAGE_FOLDER="${page}"
  OBJECT_DEPENDS "${page}/page.html;${page}/page.css;${page}/page.js")
set(frame ${CMAKE_CURRENT_SOURCE_DIR}/describe/frame.json)
set_source_files_properties(describe/schema.c PROPERTIES
  COMPILE_DEFINITIONS SCHEMA_FRAME="${frame}" OBJECT_DEPENDS ${frame})
set(starter ${CMAKE_CURRENT_SOURCE_DIR}/commands/starter)
file(GLOB starter_files CONFIGURE_DEPENDS ${starter}/*)
set_source_files_properties(commands/init.c PROPERTIES
  COMPILE_DEFINITIONS STARTER_FOLDER="${starter}" OBJECT_DEPENDS "${starter_files}")

# `record` loads this into other programs, so it cannot have a sanitizer or counters.
set(has_recorder 0)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set(has_recorder 1)
  file(GLOB recorder_sources CONFIGURE_DEPENDS record/recorder/*.c)
  add_library(blassay_recorder MODULE ${recorder_sources})
  # Link-time optimisation would not see what the assembly code uses.
  set_target_properties(blassay_recorder PROPERTIES C_VISIBILITY_PRESET hidden
    PREFIX "" OUTPUT_NAME recorder LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/blassay
    COMPILE_OPTIONS "-Wall;-Wextra;-Wno-missing-field-initializers;-ftls-model=initial-exec;-fno-lto;-fno-sanitize=all"
    LINK_OPTIONS "-fno-sanitize=all;LINKER:-z,now")
  add_dependencies(blassay_stages blassay_recorder)
endif()
set_source_files_properties(record/recording.c PROPERTIES COMPILE_DEFINITIONS HAS_RECORDER=${has_recorder})

# The adapter of the target cublaslt. It declares cuBLASLt itself, and so needs no CUDA Toolkit.
add_library(blassay_cublaslt MODULE targets/cublaslt/adapter.c targets/cublaslt/algorithms.c)
target_include_directories(blassay_cublaslt PRIVATE ../ref/include)
target_link_libraries(blassay_cublaslt PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(blassay_cublaslt PROPERTIES C_VISIBILITY_PRESET hidden
  LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib/blassay>)

function(blassay_add_program name)
  add_executable(${name} main.c)
  add_dependencies(${name} blassay_cublaslt)
  target_link_libraries(${name} PRIVATE blassay_stages)
  # The library under test must find our error handlers and our dlclose, and nothing else of ours.
  target_link_options(${name} PRIVATE -Wl,--export-dynamic-symbol=*xerbla*
    -Wl,--export-dynamic-symbol=XERBLA* -Wl,--export-dynamic-symbol=dlclose)
endfunction()

# One program with two names: `blassay` for other projects, and `runner` in this one's own build.
blassay_add_program(blassay_program)
set_target_properties(blassay_program PROPERTIES OUTPUT_NAME blassay EXPORT_NAME runner)
add_executable(Blassay::runner ALIAS blassay_program)
if(PROJECT_IS_TOP_LEVEL OR BLASSAY_TESTS)
  blassay_add_program(runner)
endif()

file(GLOB target_files CONFIGURE_DEPENDS targets/*.yaml)
file(COPY ${target_files} DESTINATION ${PROJECT_BINARY_DIR}/share/blassay/targets)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${target_files})
# The programs that shrink writes for an adapter look for this header where it is installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/ref/include/blassay_plugin.h
  ${PROJECT_BINARY_DIR}/include/blassay_plugin.h SYMBOLIC)
foreach(folder suites known)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/blassay/${folder} SYMBOLIC)
endforeach()
