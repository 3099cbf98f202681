# What `cpack` gives: a Debian package, and a tarball that works wherever it is unpacked.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME blassay)
set(CPACK_PACKAGE_VENDOR "The Blassay project")
set(CPACK_PACKAGE_CONTACT "The Blassay project")
set(CPACK_PACKAGE_DESCRIPTION
  "Judges any BLAS-like shared library from YAML suites, against a CPU reference.")
set(CPACK_PACKAGE_FILE_NAME blassay-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
if(BLASSAY_HAS_LLVM)
  string(REGEX MATCH ^[0-9]+ llvm_major ${llvm_version})
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS clang-${llvm_major})
endif()
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

include(CPack)
