if(UNIX AND NOT APPLE)
    set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
    install(FILES meander.svg DESTINATION ${icons}/scalable/apps)
    install(FILES meander.png DESTINATION ${icons}/128x128/apps)

    # The entry names the program in full, as a prefix such as ~/.local is often not on the
    # desktop's PATH. Only at install time is the prefix known.
    set(entry ${CMAKE_CURRENT_BINARY_DIR}/meander.desktop)
    install(CODE "
        get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}\" ABSOLUTE)
        get_filename_component(program \"${CMAKE_INSTALL_BINDIR}/meander\" ABSOLUTE BASE_DIR \"\${prefix}\")
        configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/meander.desktop.in\" \"${entry}\" @ONLY)
    ")
    install(FILES ${entry} DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
endif()
