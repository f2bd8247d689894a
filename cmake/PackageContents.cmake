# CPack reads this once for each kind of package. A .deb depends on what an archive carries.
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 Build)
set(CPACK_INSTALL_CMAKE_PROJECTS ${Build} lifelint Product /)
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${Build} lifelint ClangHeaders / ${Build} lifelint Libraries /)
endif()
