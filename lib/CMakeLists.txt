# Each library depends only on those above it.
add_subdirectory(Facts)
add_subdirectory(Source)
add_subdirectory(Frontend)
add_subdirectory(Contract)
add_subdirectory(Report)
add_subdirectory(Runtime)
add_subdirectory(Project)
