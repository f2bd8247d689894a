find_package(GTest REQUIRED)
file(GLOB Sources CONFIGURE_DEPENDS *.cpp)
add_executable(lifelint-unit-tests ${Sources})
target_link_libraries(lifelint-unit-tests PRIVATE LifelintProject LifelintReport
                                                  $<TARGET_NAME_IF_EXISTS:LifelintAnalysis> GTest::gtest)
target_compile_options(lifelint-unit-tests PRIVATE -O0)
target_precompile_headers(lifelint-unit-tests PRIVATE <gtest/gtest.h> <llvm/Support/VirtualFileSystem.h>)
add_test(NAME unit COMMAND lifelint-unit-tests)
