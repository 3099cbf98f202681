file(GLOB front_end_sources CONFIGURE_DEPENDS *.c generated/*.c)
add_library(blassay_front_end OBJECT ${front_end_sources})

function(add_blassay_library name kernels)
  add_library(${name} SHARED)
  target_link_libraries(${name} PRIVATE blassay_front_end ${kernels})
  target_include_directories(${name} INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
  target_link_options(${name} PRIVATE
    -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map -Wl,--no-undefined)
  set_target_properties(${name} PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
endfunction()

if(BLASSAY_HAS_LLVM)
  add_blassay_library(blassay_emulated blassay_kernels_emulated)
  target_link_libraries(blassay_emulated INTERFACE blassay_emulated_device)
  set_target_properties(blassay_emulated PROPERTIES INSTALL_RPATH $ORIGIN)
  blassay_publish(blassay_emulated emulated)
endif()

if(BLASSAY_HAS_CUDA)
  add_blassay_library(blassay blassay_kernels_cuda)
  # The toolkit's installers do not always tell the loader where cuBLAS is.
  set_target_properties(blassay PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  blassay_publish(blassay blassay)
endif()
target_compile_definitions(blassay_front_end PRIVATE BLASSAY_VERSION="${PROJECT_VERSION}")
