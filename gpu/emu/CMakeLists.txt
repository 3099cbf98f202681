find_package(Boost REQUIRED CONFIG COMPONENTS context)

# The emulated device is a library of its own, as the CUDA driver is: the runner and the library
# under test both load it.
file(GLOB device_sources CONFIGURE_DEPENDS device/*.cpp runtime/*.cpp)
add_library(blassay_emulated_device SHARED ${device_sources})
target_link_libraries(blassay_emulated_device PRIVATE Boost::context)
target_link_options(blassay_emulated_device PRIVATE
  -Wl,--version-script=${PROJECT_SOURCE_DIR}/cmake/emulated_device.map)
# These run for every access of a kernel, and would make a sanitized run several times as long.
set_source_files_properties(device/access.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
set_target_properties(blassay_emulated_device PROPERTIES
  OUTPUT_NAME emulated_device VERSION ${PROJECT_VERSION} SOVERSION 0 CXX_VISIBILITY_PRESET hidden)
# Programs include it as <blassay/emu.h>, whether or not it is installed.
configure_file(emu.h ${PROJECT_BINARY_DIR}/include/blassay/emu.h COPYONLY)
target_include_directories(blassay_emulated_device INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
blassay_publish(blassay_emulated_device emulated_device)

if(NOT BLASSAY_HAS_LLVM)
  return()
endif()

file(GLOB compiler_sources CONFIGURE_DEPENDS compiler/*.c)
add_executable(blassay_emulate ${compiler_sources})
target_include_directories(blassay_emulate SYSTEM PRIVATE ${llvm_includedir})
target_compile_definitions(blassay_emulate PRIVATE
  CLANG="${llvm_bindir}/clang" BLASSAY_VERSION="${PROJECT_VERSION}")
target_link_libraries(blassay_emulate PRIVATE ${llvm_libfiles} stdc++ ${CMAKE_DL_LIBS})
# It frees nothing, and a sanitizer would slow LLVM down in every build of a kernel.
target_compile_options(blassay_emulate PRIVATE -fno-sanitize=all)
target_link_options(blassay_emulate PRIVATE -fno-sanitize=all)
set_target_properties(blassay_emulate PROPERTIES OUTPUT_NAME blassay-emulate INSTALL_RPATH_USE_LINK_PATH ON)
blassay_publish(blassay_emulate emulate)

# The program finds the headers at ../include, here as after an installation.
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/include/blassay/cuda SYMBOLIC)

# What host code needs that is linked with emulated kernels, or calls the CUDA runtime.
add_library(blassay_emulated_cuda INTERFACE)
target_include_directories(blassay_emulated_cuda SYSTEM INTERFACE
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include/blassay/cuda> $<INSTALL_INTERFACE:include/blassay/cuda>)
target_compile_definitions(blassay_emulated_cuda INTERFACE BLASSAY_EMULATED)
target_link_libraries(blassay_emulated_cuda INTERFACE blassay_emulated_device stdc++ m)
blassay_publish(blassay_emulated_cuda emulated_cuda)

set(kernel_options -Wall -Wextra -Wshadow -Wno-missing-field-initializers
  -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(BLASSAY_WERROR)
  list(APPEND kernel_options -Werror)
endif()
# The tests' own kernels have faults on purpose, and get no sanitizer.
set(BLASSAY_KERNEL_OPTIONS ${kernel_options} CACHE INTERNAL "")
if(BLASSAY_SANITIZE)
  # Clang's driver gives a GPU no sanitizer. A trap needs no library.
  set(undefined signed-integer-overflow,shift-base,shift-exponent,integer-divide-by-zero,array-bounds)
  list(APPEND kernel_options -fsanitize=address
    -Xclang -fsanitize=${undefined} -Xclang -fsanitize-trap=${undefined})
endif()

# At the edge of a tile, some kernels read unwritten shared memory and drop the value. It is NaN, so
# the suites see it if one does not.
blassay_add_emulated_library(blassay_kernels_emulated STATIC SOURCES ${kernel_sources}
  OPTIONS ${kernel_options} --ignore=unwritten)
