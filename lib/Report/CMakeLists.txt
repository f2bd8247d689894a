lifelint_library(LifelintReport LifelintSource)
target_compile_definitions(LifelintReport PUBLIC LIFELINT_VERSION="${PROJECT_VERSION}")
target_include_directories(LifelintReport PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Sets Result to the file's text as a C++ string literal, and configures again when the file changes.
function(read_as_literal File Result)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${File})
  file(READ ${File} Text)
  set(${Result} "R\"embedded(${Text})embedded\"" PARENT_SCOPE)
endfunction()

set(Rows "")
file(GLOB Pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/checks/*.md)
list(FILTER Pages EXCLUDE REGEX "/README\\.md$")
foreach(Page IN LISTS Pages)
  cmake_path(GET Page STEM Name)
  read_as_literal(${Page} Markdown)
  string(APPEND Rows "{\"lifecycle-${Name}\", ${Markdown}},\n")
endforeach()
file(CONFIGURE OUTPUT CheckPages.inc CONTENT "@Rows@" @ONLY)

read_as_literal(${CMAKE_CURRENT_SOURCE_DIR}/Formats/Html.css Style)
file(CONFIGURE OUTPUT HtmlStyle.inc CONTENT "@Style@" @ONLY)
