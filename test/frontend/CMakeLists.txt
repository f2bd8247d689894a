add_executable(lifelint-dump-facts DumpFacts.cpp)
target_link_libraries(lifelint-dump-facts PRIVATE LifelintFrontend)

add_executable(lifelint-fuzz-parser EXCLUDE_FROM_ALL Fuzz.cpp)
target_link_libraries(lifelint-fuzz-parser PRIVATE LifelintFrontend)
target_link_options(lifelint-fuzz-parser PRIVATE -fsanitize=fuzzer)
