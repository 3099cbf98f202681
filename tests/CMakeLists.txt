find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# Out of bin/ and lib/, where the runner would find them by itself.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/mocks)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/mocks)
add_library(planted SHARED mocks/planted.c)
target_link_libraries(planted PRIVATE m)
add_library(own SHARED mocks/own_blas.c)
add_library(arithmetics SHARED mocks/arithmetics.c)
target_link_libraries(arithmetics PRIVATE m)
add_library(mock_cublaslt SHARED mocks/cublaslt.c)
target_link_libraries(mock_cublaslt PRIVATE Blassay::plugin)
add_library(mock_cuda SHARED mocks/cuda_driver.c)
set_target_properties(mock_cuda PROPERTIES OUTPUT_NAME cuda SUFFIX .so.1)
blassay_add_emulated_executable(faulty_kernels SOURCES mocks/faulty_kernels.cu OPTIONS ${BLASSAY_KERNEL_OPTIONS})
blassay_add_emulated_executable(kernel_faults SOURCES emulated/faults.cu OPTIONS ${BLASSAY_KERNEL_OPTIONS})
blassay_add_emulated_library(telltale SOURCES mocks/telltale_kernels.cu OPTIONS ${BLASSAY_KERNEL_OPTIONS})

# A plugin that uses all that a descriptor can say, and a library for it.
add_library(showcase_plugin MODULE mocks/showcase_plugin.c)
add_library(showcase SHARED mocks/showcase_library.c)
target_link_libraries(showcase_plugin PRIVATE Blassay::plugin)
target_link_libraries(showcase PRIVATE Blassay::plugin)

# A program for `record`, and libraries for it. It leaves calls by jumps, so it has no sanitizer.
add_executable(recorded_program mocks/recorded_program.c)
target_link_libraries(recorded_program PRIVATE m)
add_library(recorded_blas SHARED mocks/recorded_blas.c)
add_library(recorded_mkl SHARED mocks/recorded_blas.c)
target_compile_definitions(recorded_mkl PRIVATE LOGS_ITSELF)
set_target_properties(recorded_program recorded_blas recorded_mkl PROPERTIES ENABLE_EXPORTS ON
  COMPILE_OPTIONS "-Wall;-Wextra;-fno-sanitize=all" LINK_OPTIONS -fno-sanitize=all)

add_subdirectory(faulty)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_subdirectory(fuzz)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.c)
foreach(source ${unit_tests})
  cmake_path(GET source STEM name)
  add_executable(test_${name} ${source})
  target_link_libraries(test_${name} PRIVATE blassay_stages blassay_emulated PkgConfig::cmocka)
  add_test(NAME unit/${name} COMMAND test_${name})
  set_tests_properties(unit/${name} PROPERTIES LABELS quick)
endforeach()
# This one calls the kernels' launchers, which the library does not export.
blassay_add_emulated_executable(test_tilings SOURCES unit/tilings.cu OPTIONS ${BLASSAY_KERNEL_OPTIONS})
target_link_libraries(test_tilings PUBLIC blassay_kernels_emulated PkgConfig::cmocka)
add_test(NAME unit/tilings COMMAND test_tilings)
set_tests_properties(unit/tilings PROPERTIES LABELS quick)

blassay_add_emulated_executable(test_emulated_runtime SOURCES emulated/runtime.cu OPTIONS ${BLASSAY_KERNEL_OPTIONS})
add_test(NAME unit/emulated_runtime COMMAND test_emulated_runtime)
set_tests_properties(unit/emulated_runtime PROPERTIES LABELS quick)

blassay_add_emulated_executable(test_emulated_intrinsics SOURCES emulated/intrinsics.cu OPTIONS ${BLASSAY_KERNEL_OPTIONS})
add_test(NAME unit/emulated_intrinsics COMMAND test_emulated_intrinsics)
set_tests_properties(unit/emulated_intrinsics PROPERTIES LABELS quick)

file(GLOB command_line_tests CONFIGURE_DEPENDS cli/*.sh)
list(FILTER command_line_tests EXCLUDE REGEX /common.sh$)
foreach(script ${command_line_tests})
  cmake_path(GET script STEM name)
  add_test(NAME cli/${name} COMMAND ${script} ${PROJECT_BINARY_DIR})
  set_tests_properties(cli/${name} PROPERTIES LABELS quick TIMEOUT 600 SKIP_RETURN_CODE 77)
endforeach()
set_tests_properties(cli/limits PROPERTIES LABELS full)

# Each entry of the suites is a test too. These two run many entries in one process, which is faster.
add_test(NAME tiers/quick COMMAND runner ${PROJECT_SOURCE_DIR}/suites --label quick --jobs 1)
add_test(NAME tiers/part-of-full COMMAND runner ${PROJECT_SOURCE_DIR}/suites --label full --shard 1/307 --jobs 1)
set_tests_properties(tiers/quick tiers/part-of-full PROPERTIES LABELS full COST 100)
set_tests_properties(cli/cpu_libraries cli/shrink PROPERTIES COST 50)

configure_file(${PROJECT_SOURCE_DIR}/cmake/FindSuites.cmake.in FindSuites.cmake @ONLY)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/FindSuites.cmake)
