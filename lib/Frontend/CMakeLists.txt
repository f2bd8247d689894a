lifelint_library(LifelintFrontend LifelintFacts LifelintSource ${CLANG_CPP})
