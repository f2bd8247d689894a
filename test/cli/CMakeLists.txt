file(GLOB Tests CONFIGURE_DEPENDS test_*.py)
foreach(Test IN LISTS Tests)
  cmake_path(GET Test STEM Module)
  string(REPLACE "test_" "cli-" Name ${Module})
  add_test(NAME ${Name} COMMAND Python3::Interpreter -B -m unittest ${Module}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${Name} PROPERTIES
    ENVIRONMENT "LIFELINT_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/test/integration")
endforeach()
