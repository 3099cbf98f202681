# What find_package(Blassay) loads.
include("${CMAKE_CURRENT_LIST_DIR}/BlassayTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BlassayAddSuites.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BlassayEmulate.cmake")

# A component is a target, which this copy may have been built without.
foreach(component IN LISTS Blassay_FIND_COMPONENTS)
  set(Blassay_${component}_FOUND FALSE)
  if(TARGET Blassay::${component})
    set(Blassay_${component}_FOUND TRUE)
  elseif(Blassay_FIND_REQUIRED_${component})
    set(Blassay_FOUND FALSE)
    set(Blassay_NOT_FOUND_MESSAGE "this copy was built without Blassay::${component}")
  endif()
endforeach()
