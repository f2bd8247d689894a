find_program(CLANG clang++ HINTS ${LLVM_TOOLS_BINARY_DIR} NO_DEFAULT_PATH REQUIRED)

add_test(NAME docs COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/test_examples.py)
set_tests_properties(docs PROPERTIES ENVIRONMENT "LIFELINT=${PROJECT_BINARY_DIR}/bin/lifelint;CLANG=${CLANG}")
