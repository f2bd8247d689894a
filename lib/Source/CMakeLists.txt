lifelint_library(LifelintSource ${CLANG_CPP})
