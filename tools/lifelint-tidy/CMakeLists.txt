add_executable(lifelint-tidy Main.cpp)
target_link_libraries(lifelint-tidy PRIVATE LifelintChecks LifelintReport ${WHOLE_CLANG_TIDY})
