# A project that links Blassay's library, and judges a library of its own with the runner.
cmake_minimum_required(VERSION 3.25)
project(Consumer C)

if(BLASSAY_URL)
  include(FetchContent)
  FetchContent_Declare(Blassay GIT_REPOSITORY ${BLASSAY_URL} GIT_TAG main)
  FetchContent_MakeAvailable(Blassay)
else()
  find_package(Blassay 0.1 REQUIRED COMPONENTS emulated ${ALSO_NEEDED})
endif()

# Names that are the project's to use.
foreach(name runner reference stages front_end kernels_emulated emulate emulated_cuda emulated_device)
  add_custom_target(${name})
endforeach()

add_executable(norm norm.c)
target_link_libraries(norm PRIVATE Blassay::emulated)
add_library(mine SHARED mine.c)
add_library(my_plugin MODULE plugin.c)
target_link_libraries(my_plugin PRIVATE Blassay::plugin)

enable_testing()
blassay_add_suites(SUITES suites TARGET mine.yaml LIBRARY mine)
