find_package(Boost REQUIRED CONFIG COMPONENTS context)

# The emulated device is a library of its own, as the CUDA driver is: the runner and the library
# under test both load it.
add_library(blassay_emulated_device SHARED block.cpp card.cpp memory.cpp scheduler.cpp stream.cpp)
target_link_libraries(blassay_emulated_device PRIVATE Boost::context)
target_link_options(blassay_emulated_device PRIVATE
  -Wl,--version-script=${PROJECT_SOURCE_DIR}/cmake/emulated_device.map)
set_target_properties(blassay_emulated_device PROPERTIES
  OUTPUT_NAME emulated_device VERSION ${PROJECT_VERSION} SOVERSION 0)
# Programs include it as <blassay/emu.h>, whether or not it is installed.
configure_file(emu.h ${PROJECT_BINARY_DIR}/include/blassay/emu.h COPYONLY)
target_include_directories(blassay_emulated_device INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
blassay_publish(blassay_emulated_device emulated_device)

# What a source needs to be compiled as a kernel for it. A GPU traps on a misaligned access.
add_library(blassay_emulated_kernel INTERFACE)
target_link_libraries(blassay_emulated_kernel INTERFACE blassay_emulated_device)
target_compile_options(blassay_emulated_kernel INTERFACE
  $<$<COMPILE_LANGUAGE:CXX>:-Wno-unknown-pragmas -fno-strict-aliasing>)
if(NOT BLASSAY_SANITIZE)
  target_compile_options(blassay_emulated_kernel INTERFACE
    $<$<COMPILE_LANGUAGE:CXX>:-O1 -fsanitize=alignment -fsanitize-undefined-trap-on-error>)
endif()

set_source_files_properties(${kernel_sources} PROPERTIES LANGUAGE CXX)
add_library(blassay_kernels_emulated OBJECT ${kernel_sources})
target_link_libraries(blassay_kernels_emulated PUBLIC blassay_emulated_kernel)
