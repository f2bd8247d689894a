find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

# judge.py links each batch of generated programs with this.
add_library(LifelintScenarios STATIC Scenarios.cpp)
target_link_libraries(LifelintScenarios PRIVATE LifelintRuntime)
set_target_properties(LifelintScenarios PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/judge)

add_test(NAME judge COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/judge.py --count 200
                            --build ${PROJECT_BINARY_DIR} --compiler ${CMAKE_CXX_COMPILER})
