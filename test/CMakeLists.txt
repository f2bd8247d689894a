find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(LIT lit HINTS ${LLVM_TOOLS_BINARY_DIR} NO_DEFAULT_PATH REQUIRED)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${LIT} --succinct --verbose ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB Suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(Suite IN LISTS Suites)
  cmake_path(GET Suite PARENT_PATH Folder)
  add_subdirectory(${Folder})
endforeach()
