qt_add_executable(meander WIN32 MACOSX_BUNDLE
    arguments.cpp
    autoplaycommand.cpp
    commandline.cpp
    gamecommands.cpp
    main.cpp
    mazecommands.cpp
    output.cpp
    window.cpp
)
target_link_libraries(meander PRIVATE meander_ui meander_translations)
target_compile_definitions(meander PRIVATE MEANDER_VERSION="${PROJECT_VERSION}")
install(TARGETS meander BUNDLE DESTINATION .)
qt_add_resources(meander icons PREFIX /icons BASE ../resources FILES ../resources/meander.png)
