# The engine model and the reference plugin. They stand apart from the analyzer and need no LLVM.
set(Plugin ${CMAKE_CURRENT_SOURCE_DIR}/Plugin/Source/StillCookingCore)
file(GLOB_RECURSE Sources CONFIGURE_DEPENDS *.cpp)
add_library(LifelintRuntime STATIC EXCLUDE_FROM_ALL ${Sources})
target_include_directories(LifelintRuntime PUBLIC Engine/Source/Public ${Plugin}/Public)
# Unreal's build defines each module's export macro, and tolerates an ensure whose result is unused.
target_compile_definitions(LifelintRuntime PUBLIC STILLCOOKINGCORE_API=)
target_compile_options(LifelintRuntime PUBLIC -fno-exceptions -Wno-unused-value PRIVATE -O1)
