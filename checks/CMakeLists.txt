# The checks are compiled once. Each host takes the objects, so that the linker keeps the module's registration.
file(GLOB_RECURSE Sources CONFIGURE_DEPENDS *.cpp)
add_library(LifelintChecks OBJECT ${Sources})
target_link_libraries(LifelintChecks PUBLIC LifelintAnalysis LifelintContract LifelintFrontend)
target_precompile_headers(LifelintChecks PRIVATE <clang-tidy/ClangTidyCheck.h>)

# clang-tidy's own symbols come from the program that loads the module.
add_library(lifelint-module MODULE)
target_link_libraries(lifelint-module PRIVATE LifelintChecks)
set_target_properties(lifelint-module PROPERTIES PREFIX "")
