file(GLOB Sources CONFIGURE_DEPENDS *.cpp)
add_executable(lifelint ${Sources})
target_link_libraries(lifelint PRIVATE LifelintChecks LifelintProject LifelintReport ${CLANG_TIDY})
