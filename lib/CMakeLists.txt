# Each library depends only on those above it.
add_subdirectory(Facts)
add_subdirectory(Source)
add_subdirectory(Report)
