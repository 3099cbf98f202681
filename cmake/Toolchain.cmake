# Language standards, warnings, sanitizers, output folders and the search for CUDA and Fortran.

if(NOT CMAKE_BUILD_TYPE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
elseif(NOT CMAKE_BUILD_TYPE)
  # The build type belongs to the project that fetched us, but the reference needs its speed.
  add_compile_options($<$<CONFIG:>:-O2>)
endif()
set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_C_STANDARD 17)
set(CMAKE_CXX_STANDARD 17)
# This also puts -std on the command line, where clang-tidy needs it.
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${BLASSAY_WERROR})

# The runner finds the libraries at ../lib, so a build folder can be moved as a whole.
# With $<1:>, a generator of many configurations appends no folder for each.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib>)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions($<$<COMPILE_LANGUAGE:C>:_GNU_SOURCE>)
add_compile_options(
  "$<$<COMPILE_LANGUAGE:C,CXX>:-Wall;-Wextra;-Wshadow>"
  "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes;-Wvla;-Wno-missing-field-initializers>")

if(BLASSAY_FUZZ)
  set(BLASSAY_SANITIZE ON)
  add_compile_options($<$<COMPILE_LANGUAGE:C>:-fsanitize=fuzzer-no-link>)
endif()
if(BLASSAY_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:${sanitizers};-g1>")
  add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-O1>)
  add_compile_definitions(BLASSAY_SANITIZE)
  add_link_options(${sanitizers})
endif()

if(BLASSAY_COVERAGE)
  # Threads that share a counter can leave counts negative.
  add_compile_options("$<$<COMPILE_LANGUAGE:C>:--coverage;-fprofile-update=atomic>")
  add_link_options(--coverage)
endif()

include(CheckLanguage)

set(BLASSAY_HAS_CUDA OFF)
if(BLASSAY_CUDA)
  check_language(CUDA)
  if(CMAKE_CUDA_COMPILER)
    if(NOT "$ENV{CUDAARCHS}" STREQUAL "" AND NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES "$ENV{CUDAARCHS}" CACHE STRING "CUDA architectures")
    elseif(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 90)
    endif()
    # A project that fetches us may have the default of CUDA 12, which is older than our kernels.
    list(TRANSFORM CMAKE_CUDA_ARCHITECTURES REPLACE "^([1-6][0-9]|7[0-4])(-[a-z]+)?$" 75)
    list(REMOVE_DUPLICATES CMAKE_CUDA_ARCHITECTURES)
    enable_language(CUDA)
    find_package(CUDAToolkit REQUIRED)
    set(BLASSAY_HAS_CUDA ON)
  endif()
endif()
if(NOT BLASSAY_HAS_CUDA)
  message(STATUS "No CUDA: the library is built for the emulated device only")
endif()

# Clang compiles kernels for the emulated device. It must belong to the LLVM that reads its output.
set(BLASSAY_HAS_LLVM OFF)
find_program(BLASSAY_LLVM_CONFIG llvm-config DOC "The llvm-config of the Clang that builds emulated kernels")
if(BLASSAY_LLVM_CONFIG)
  foreach(question version bindir includedir libfiles)
    execute_process(COMMAND ${BLASSAY_LLVM_CONFIG} --link-shared --${question}
      OUTPUT_VARIABLE llvm_${question} OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  endforeach()
  if(EXISTS ${llvm_bindir}/clang AND EXISTS ${llvm_includedir}/llvm-c/Transforms/PassBuilder.h AND llvm_libfiles)
    set(BLASSAY_HAS_LLVM ON)
  endif()
endif()
if(NOT BLASSAY_HAS_LLVM)
  set(advice "Nothing can be built for the emulated device: install clang and llvm-dev, version 14 or later")
  if(BLASSAY_TESTS)
    message(FATAL_ERROR "${advice}. The tests need them; -DBLASSAY_TESTS=OFF builds the rest.")
  endif()
  message(WARNING ${advice})
endif()

set(BLASSAY_HAS_FORTRAN OFF)
if(BLASSAY_FORTRAN)
  # A failed search is not remembered: scripts/test installs a compiler after the first build.
  if(NOT CMAKE_Fortran_COMPILER)
    unset(CMAKE_Fortran_COMPILER CACHE)
  endif()
  check_language(Fortran)
  if(CMAKE_Fortran_COMPILER)
    enable_language(Fortran)
    set(BLASSAY_HAS_FORTRAN ON)
  endif()
endif()
