# What `cmake --install` and CPack lay down. Everything in it can be moved to another prefix.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ninefold)
set(pkg_config_folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH pkg_config_to_headers ${pkg_config_folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})

function(ninefold_install_library name)
  install(TARGETS ${name}_static EXPORT ${name})
  if(NINEFOLD_SHARED)
    install(TARGETS ${name}_shared EXPORT ${name})
  endif()
  install(EXPORT ${name} NAMESPACE ninefold:: FILE ${name}-targets.cmake
          DESTINATION ${package_folder})
  configure_file(cmake/${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

ninefold_install_library(ninefold)
install(DIRECTORY include/ TYPE INCLUDE FILES_MATCHING PATTERN *.h)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs/ TYPE DOC FILES_MATCHING PATTERN *.md)

configure_package_config_file(cmake/ninefold-config.cmake.in ninefold-config.cmake
                              INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(ninefold-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/ninefold-config.cmake
              ${PROJECT_BINARY_DIR}/ninefold-config-version.cmake DESTINATION ${package_folder})

if(NINEFOLD_COMMAND)
  ninefold_install_library(ninefold_stream)
  if(NINEFOLD_SHARED)
    set_target_properties(ninefold_stream_shared PROPERTIES INSTALL_RPATH $ORIGIN)
  endif()
  install(TARGETS ninefold)
endif()

if(TARGET ninefold_manuals)
  install(FILES ${PROJECT_BINARY_DIR}/cli/ninefold.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/cli/ninefold.bash RENAME ninefold
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # zsh looks in site-functions under /usr/local, but Debian's looks only in vendor-completions
  # under /usr.
  foreach(folder site-functions vendor-completions)
    install(FILES ${PROJECT_BINARY_DIR}/cli/_ninefold
            DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The Ninefold authors")
  set(CPACK_PACKAGE_VENDOR "The Ninefold authors")
  set(CPACK_PACKAGE_FILE_NAME ninefold-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_DESCRIPTION
      "Solves, checks, counts, explains, rates and generates 9x9 Sudoku puzzles,\n"
      "as a command and as a C library.")
  string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  include(CPack)
endif()
