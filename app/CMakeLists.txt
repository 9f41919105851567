add_library(meander_app STATIC
    arguments.cpp
    autoplaycommand.cpp
    commandline.cpp
    display.cpp
    gamecommands.cpp
    generatecommand.cpp
    graphjson.cpp
    output.cpp
    sheetoptions.cpp
    signals.cpp
    solvecommand.cpp
    window.cpp
)
target_link_libraries(meander_app PUBLIC meander_ui)
set(resources ${PROJECT_SOURCE_DIR}/resources)

function(add_program name)
    qt_add_executable(${name} ${ARGN} main.cpp)
    target_link_libraries(${name} PRIVATE meander_app meander_translations)
    target_compile_definitions(${name} PRIVATE MEANDER_VERSION="${PROJECT_VERSION}")
    qt_add_resources(${name} ${name}_icons PREFIX /icons BASE ${resources} FILES ${resources}/meander.png)
    install(TARGETS ${name} BUNDLE DESTINATION .)
endfunction()

add_program(meander WIN32 MACOSX_BUNDLE)

if(WIN32)
    enable_language(RC)
    target_sources(meander PRIVATE ${resources}/meander.rc)
    # A shell neither waits for a windowed program nor shows its output. It looks for meander.com
    # before meander.exe, so a typed command gets this one.
    add_program(meander_console)
    set_target_properties(meander_console PROPERTIES OUTPUT_NAME meander SUFFIX .com PDB_NAME console)
elseif(APPLE)
    target_sources(meander PRIVATE ${resources}/meander.icns)
    set_source_files_properties(${resources}/meander.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(meander PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${resources}/Info.plist.in
        MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
endif()

# There the program carries Qt with it. Qt 6.5 renamed the keyword.
if(WIN32 OR APPLE)
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_app_script(TARGET meander FILENAME_VARIABLE deploy)
    else()
        qt_generate_deploy_app_script(TARGET meander OUTPUT_SCRIPT deploy)
    endif()
    install(SCRIPT ${deploy})
endif()
