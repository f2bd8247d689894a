file(GLOB TidyLibraries ${LLVM_LIBRARY_DIR}/libclangTidy*.a)
list(FILTER TidyLibraries EXCLUDE REGEX "Plugin")
find_library(CLANG_QUERY clangQuery HINTS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
find_library(CLANG_INCLUDE_CLEANER clangIncludeCleaner HINTS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)

add_executable(lifelint-tidy Main.cpp)
target_link_libraries(lifelint-tidy PRIVATE LifelintChecks ${TidyLibraries} ${CLANG_QUERY} ${CLANG_INCLUDE_CLEANER})
