lifelint_library(LifelintContract LifelintSource)

file(READ BuiltIn.yaml Text)
file(CONFIGURE OUTPUT BuiltIn.inc CONTENT "R\"yaml(@Text@)yaml\"\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS BuiltIn.yaml)
target_include_directories(LifelintContract PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
