# What `cmake --install` gives. The folders are fixed, not those of GNUInstallDirs, because the
# program finds ../lib and ../share from its own place, wherever the tree is moved.

get_property(published GLOBAL PROPERTY BLASSAY_PUBLISHED)
install(TARGETS blassay_program ${published} EXPORT BlassayTargets
  RUNTIME DESTINATION bin
  LIBRARY DESTINATION lib
  ARCHIVE DESTINATION lib
  INCLUDES DESTINATION include)
if(TARGET blassay_recorder)
  install(TARGETS blassay_recorder LIBRARY DESTINATION lib/blassay)
endif()
install(TARGETS blassay_cublaslt LIBRARY DESTINATION lib/blassay)
install(FILES lib/blassay.h DESTINATION include)
install(DIRECTORY ref/include/ DESTINATION include)
install(DIRECTORY lib/blassay DESTINATION include)
install(FILES gpu/emu/emu.h DESTINATION include/blassay)
install(DIRECTORY gpu/emu/include/ DESTINATION include/blassay/cuda)

install(DIRECTORY suites runner/targets known policies DESTINATION share/blassay
  FILES_MATCHING PATTERN *.yaml PATTERN cublaslt EXCLUDE)
install(DIRECTORY docs/ DESTINATION share/doc/blassay)
install(FILES LICENSE DESTINATION share/doc/blassay RENAME copyright)

set(man_page ${PROJECT_BINARY_DIR}/blassay.1)
add_custom_command(OUTPUT ${man_page}
  COMMAND ${CMAKE_COMMAND} -Dprogram=$<TARGET_FILE:blassay_program> -Dversion=${PROJECT_VERSION}
    -Doutput=${man_page} -P ${PROJECT_SOURCE_DIR}/cmake/ManPage.cmake
  DEPENDS blassay_program cmake/ManPage.cmake cmake/blassay.1.in VERBATIM)
add_custom_target(blassay_manual ALL DEPENDS ${man_page})
install(FILES ${man_page} DESTINATION share/man/man1)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(BlassayConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT BlassayTargets NAMESPACE Blassay:: DESTINATION lib/cmake/Blassay)
install(FILES cmake/BlassayConfig.cmake cmake/BlassayAddSuites.cmake cmake/BlassayDiscover.cmake
  cmake/BlassayEmulate.cmake ${PROJECT_BINARY_DIR}/BlassayConfigVersion.cmake DESTINATION lib/cmake/Blassay)

function(blassay_install_pkg_config name device libraries)
  configure_file(cmake/blassay.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()
if(BLASSAY_HAS_LLVM)
  blassay_install_pkg_config(blassay-emulated "the emulated device"
    "-lblassay_emulated -lemulated_device")
endif()
if(BLASSAY_HAS_CUDA)
  blassay_install_pkg_config(blassay CUDA -lblassay)
endif()
