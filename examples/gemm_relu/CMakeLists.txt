# A routine of one's own with its plugin. This is no part of Blassay's build.
cmake_minimum_required(VERSION 3.25)
project(GemmRelu LANGUAGES C)
option(GEMM_RELU_CUDA "Build for a GPU too" OFF)

add_library(gemm_relu_plugin MODULE plugin.c)

set(BLASSAY_SOURCE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
if(EXISTS ${BLASSAY_SOURCE}/ref/include/blassay_plugin.h)
  # In a checkout, nothing is installed.
  set(BLASSAY_BUILD ${BLASSAY_SOURCE}/build CACHE PATH "Blassay's build folder, for its emulated device")
  target_include_directories(gemm_relu_plugin PRIVATE ${BLASSAY_SOURCE}/ref/include)
  add_custom_command(OUTPUT libgemm_relu_emulated.so DEPENDS kernel.cu ${BLASSAY_BUILD}/bin/blassay-emulate
    COMMAND ${BLASSAY_BUILD}/bin/blassay-emulate -o libgemm_relu_emulated.so ${CMAKE_CURRENT_SOURCE_DIR}/kernel.cu
    VERBATIM)
  add_custom_target(gemm_relu_emulated ALL DEPENDS libgemm_relu_emulated.so)
else()
  find_package(Blassay REQUIRED)
  target_link_libraries(gemm_relu_plugin PRIVATE Blassay::plugin)
  blassay_add_emulated_library(gemm_relu_emulated SOURCES kernel.cu)
endif()

if(GEMM_RELU_CUDA)
  enable_language(CUDA)
  add_library(gemm_relu SHARED kernel.cu)
endif()

configure_file(target.yaml . COPYONLY)
configure_file(as_matmul.yaml . COPYONLY)
