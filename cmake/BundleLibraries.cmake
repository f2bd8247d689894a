# Runs at install time: copies the shared libraries that ${Executables} load into lib/, with their licences.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${Executables}
  RESOLVED_DEPENDENCIES_VAR Libraries CONFLICTING_DEPENDENCIES_PREFIX Twice
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+)\\.so")
# Debian links some libraries into two folders.
foreach(Name IN LISTS Twice_FILENAMES)
  list(GET Twice_${Name} 0 Library)
  list(APPEND Libraries ${Library})
endforeach()

foreach(Library IN LISTS Libraries)
  cmake_path(GET Library FILENAME Name)
  file(REAL_PATH ${Library} RealFile)
  file(INSTALL ${RealFile} DESTINATION ${CMAKE_INSTALL_PREFIX}/lib RENAME ${Name})

  cmake_path(GET RealFile FILENAME RealName)
  execute_process(COMMAND dpkg-query --search */${RealName} OUTPUT_VARIABLE Owner ERROR_QUIET)
  if(Owner MATCHES "^([^:]+):")
    set(Package ${CMAKE_MATCH_1})
    file(REAL_PATH /usr/share/doc/${Package}/copyright Licence)
    if(EXISTS ${Licence})
      file(INSTALL ${Licence} DESTINATION ${CMAKE_INSTALL_PREFIX}/share/doc/${Package})
    endif()
  endif()
endforeach()
