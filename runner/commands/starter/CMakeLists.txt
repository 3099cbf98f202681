cmake_minimum_required(VERSION 3.25)
project(mylib_kernels CXX)
find_package(Blassay REQUIRED)
enable_testing()

# The target names the libraries that lie beside it. $<1:> keeps them there with every generator.
configure_file(mylib.yaml mylib.yaml COPYONLY)
set(target ${CMAKE_CURRENT_BINARY_DIR}/mylib.yaml)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)

include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER)
  enable_language(CUDA)
  add_library(mylib_cuda SHARED kernel.cu)
  # These run on a GPU, or on the emulated device if there is none.
  blassay_add_suites(PREFIX auto/ SUITES suite.yaml TARGET ${target})
endif()

if(TARGET Blassay::emulate OR NOT CMAKE_CUDA_COMPILER)
  blassay_add_emulated_library(mylib_emulated SOURCES kernel.cu)
  blassay_add_suites(PREFIX emulated/ SUITES suite.yaml TARGET ${target} OPTIONS --device emulated)
endif()
