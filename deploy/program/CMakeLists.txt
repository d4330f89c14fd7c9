# Installs the program with its man page and systemd unit, and makes the Debian package.

configure_file(tempter.1.in tempter.1 @ONLY)
install(TARGETS tempter)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tempter.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES tempter.service DESTINATION lib/systemd/system)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_CONTACT "The tempter project")
    set(CPACK_PACKAGE_DESCRIPTION
        "An HTTP service, a command line and a C library for \"Tempter of the Bone\"\n(HDU 1010).")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION math)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
    set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst prerm triggers)
    list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/debian/)
    set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
    include(CPack)
endif()
