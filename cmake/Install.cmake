# What `cmake --install` and CPack lay out. Programs find their data relative to themselves, so a prefix can be moved.
set(Programs lifelint lifelint-tidy lifelint-clangd lifelint-module)
add_custom_target(programs DEPENDS ${Programs})

# The build folder has the same shape.
set(ClangHeaders clang/${LLVM_VERSION_MAJOR}/include)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib ${PROJECT_BINARY_DIR}/share/lifelint)
file(CREATE_LINK ${LLVM_LIBRARY_DIR}/clang ${PROJECT_BINARY_DIR}/lib/clang SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/lifelint/docs SYMBOLIC)

set_target_properties(${Programs} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib" INSTALL_RPATH_USE_LINK_PATH ON)
# Unlike RUNPATH, RPATH also holds for the libraries that libraries load.
set_property(TARGET ${Programs} APPEND PROPERTY LINK_OPTIONS LINKER:--disable-new-dtags)
install(TARGETS ${Programs} RUNTIME DESTINATION bin COMPONENT Product LIBRARY DESTINATION lib COMPONENT Product)
install(DIRECTORY docs DESTINATION share/lifelint COMPONENT Product)
install(DIRECTORY tools/integrations DESTINATION share/lifelint/tools USE_SOURCE_PERMISSIONS COMPONENT Product)
install(DIRECTORY lib/Runtime/ DESTINATION share/lifelint/Runtime COMPONENT Product PATTERN CMakeLists.txt EXCLUDE)
install(FILES README.md DESTINATION share/lifelint COMPONENT Product OPTIONAL)
install(FILES LICENSE DESTINATION share/doc/lifelint RENAME copyright COMPONENT Product)

# Clang's own headers, such as stddef.h. Under /usr, Debian's package has them at this very place.
install(DIRECTORY ${LLVM_LIBRARY_DIR}/${ClangHeaders}/ DESTINATION lib/${ClangHeaders} COMPONENT ClangHeaders)

# For the archive alone: every shared library that the programs load, but for the C and C++ runtimes.
install(CODE "set(Executables $<TARGET_FILE:lifelint> $<TARGET_FILE:lifelint-tidy> $<TARGET_FILE:lifelint-clangd>)"
  COMPONENT Libraries EXCLUDE_FROM_ALL)
install(SCRIPT cmake/BundleLibraries.cmake COMPONENT Libraries EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/PackageContents.cmake)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME lifelint-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "finds object-lifecycle bugs in Unreal Engine C++")
set(CPACK_PACKAGE_DESCRIPTION "A project analyzer that needs no engine, and the same checks for clang-tidy and clangd.")
set(CPACK_PACKAGE_CONTACT "The lifelint project" CACHE STRING "The maintainer that the .deb names")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps does not find LLVM's packages on every run, so they are named here.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libllvm${LLVM_VERSION_MAJOR}, libclang-cpp${LLVM_VERSION_MAJOR}, libclang-common-${LLVM_VERSION_MAJOR}-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS git)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS clang-tidy-${LLVM_VERSION_MAJOR})
include(CPack)
