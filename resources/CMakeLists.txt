if(WIN32 OR APPLE)
    include(CPack)
    return()
endif()

set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES meander.svg DESTINATION ${icons}/scalable/apps)
install(FILES meander.png DESTINATION ${icons}/128x128/apps)
install(FILES meander-48.png DESTINATION ${icons}/48x48/apps RENAME meander.png)
install(FILES meander.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES local.meander.meander.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

# Made at install time, when the prefix is known.
set(made ${CMAKE_CURRENT_BINARY_DIR})
configure_file(prepare-install.cmake.in prepare-install.cmake @ONLY)
install(SCRIPT ${made}/prepare-install.cmake)
install(FILES ${made}/meander.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${made}/meander.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${made}/changelog.gz DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/meander)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/meander RENAME copyright)

include(package.cmake)
