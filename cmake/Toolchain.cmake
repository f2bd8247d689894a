# Finds LLVM 22 and sets the compiler options that every target shares.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers)
add_compile_options(-Wno-deprecated-declarations) # std::stable_sort trips it inside libstdc++ 12.

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_library(CLANG_CPP clang-cpp HINTS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
find_library(CLANG_TIDY clangTidy HINTS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)

# clang-tidy with its own checks, for the programs that stand in for it and for clangd.
file(GLOB WHOLE_CLANG_TIDY ${LLVM_LIBRARY_DIR}/libclangTidy*.a)
list(FILTER WHOLE_CLANG_TIDY EXCLUDE REGEX "Plugin")
find_library(CLANG_QUERY clangQuery HINTS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
find_library(CLANG_INCLUDE_CLEANER clangIncludeCleaner HINTS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
list(APPEND WHOLE_CLANG_TIDY ${CLANG_QUERY} ${CLANG_INCLUDE_CLEANER})

add_library(LifelintBase INTERFACE)
target_include_directories(LifelintBase INTERFACE ${PROJECT_SOURCE_DIR}/lib ${PROJECT_SOURCE_DIR})
target_include_directories(LifelintBase SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_options(LifelintBase INTERFACE -fno-exceptions -Xclang -fno-pch-timestamp)
target_link_libraries(LifelintBase INTERFACE LLVM)

# lifelint_library(NAME [libraries...]) builds every source below the current folder.
function(lifelint_library Name)
  file(GLOB_RECURSE Sources CONFIGURE_DEPENDS *.cpp)
  add_library(${Name} STATIC ${Sources})
  target_link_libraries(${Name} PUBLIC LifelintBase ${ARGN})
endfunction()
