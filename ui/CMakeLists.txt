add_library(meander_ui STATIC
    dialogs/calendardialog.cpp
    dialogs/endsdialog.cpp
    dialogs/filedialogs.cpp
    dialogs/form.cpp
    dialogs/formdialog.cpp
    dialogs/gamelistview.cpp
    dialogs/growthdialog.cpp
    dialogs/helpdialog.cpp
    dialogs/historydialog.cpp
    dialogs/historymodel.cpp
    dialogs/keysform.cpp
    dialogs/lookform.cpp
    dialogs/pagepreview.cpp
    dialogs/picturedialog.cpp
    dialogs/pictureview.cpp
    dialogs/preferencesdialog.cpp
    dialogs/preview.cpp
    dialogs/printing.cpp
    dialogs/replaydialog.cpp
    dialogs/resultchart.cpp
    dialogs/rulesform.cpp
    dialogs/scoremodel.cpp
    dialogs/scoresdialog.cpp
    dialogs/seeddialog.cpp
    dialogs/shapedialog.cpp
    dialogs/sheetchoices.cpp
    dialogs/soundform.cpp
    dialogs/thumbnails.cpp
    dialogs/totalspage.cpp
    dialogs/versusdialog.cpp
    dialogs/watchdialog.cpp
    dialogs/worksheetdialog.cpp
    input/gamepads.cpp
    input/heldroll.cpp
    input/pointersteering.cpp
    input/steering.cpp
    input/stick.cpp
    pages/adventuremap.cpp
    pages/gamespage.cpp
    pages/levelbutton.cpp
    pages/page.cpp
    pages/pagetile.cpp
    paper/bookorder.cpp
    paper/endpictures.cpp
    paper/exporting.cpp
    paper/figure.cpp
    paper/importing.cpp
    paper/legend.cpp
    paper/pagepainter.cpp
    paper/pageplan.cpp
    paper/papertext.cpp
    paper/pictures.cpp
    paper/pictures/blocks.cpp
    paper/pictures/corridors.cpp
    paper/pictures/crossings.cpp
    paper/pictures/floorplan.cpp
    paper/pictures/frame.cpp
    paper/pictures/inking.cpp
    paper/pictures/lattice.cpp
    paper/pictures/latticeends.cpp
    paper/pictures/longwalls.cpp
    paper/pictures/outline.cpp
    paper/pictures/ruling.cpp
    paper/pictures/survey.cpp
    paper/pictures/svgguard.cpp
    paper/pictures/tracedends.cpp
    paper/pictures/tracer.cpp
    paper/picturemaze.cpp
    paper/shapes.cpp
    paper/worksheet.cpp
    render/boardpainter.cpp
    render/canvas.cpp
    render/dressing.cpp
    render/farview.cpp
    render/geometry.cpp
    render/look.cpp
    render/meshart.cpp
    render/meshpainter.cpp
    render/meshsvg.cpp
    render/picturepainter.cpp
    render/pieces.cpp
    render/puzzleart.cpp
    render/snakeart.cpp
    render/squarepainter.cpp
    render/theme.cpp
    render/tilecache.cpp
    render/tint.cpp
    render/tube.cpp
    render/wallplan.cpp
    render/worldlook.cpp
    render/worldpainter.cpp
    scene/arrowsitem.cpp
    scene/ballglide.cpp
    scene/boardgestures.cpp
    scene/boardscene.cpp
    scene/boardview.cpp
    scene/burstitem.cpp
    scene/camera.cpp
    scene/cellitem.cpp
    scene/fogitem.cpp
    scene/growthscene.cpp
    scene/mazescene.cpp
    scene/minimap.cpp
    scene/notesitem.cpp
    scene/pointsitem.cpp
    scene/puzzleitem.cpp
    scene/routeitem.cpp
    scene/snakeitem.cpp
    scene/snakescene.cpp
    scene/torchitem.cpp
    scene/trailitem.cpp
    scene/twistitem.cpp
    scene/veilitem.cpp
    session/keeper.cpp
    session/launcher.cpp
    session/mazepresenter.cpp
    session/presenter.cpp
    session/puzzlepresenter.cpp
    session/session.cpp
    session/snakepresenter.cpp
    settings/appearance.cpp
    settings/calmstyle.cpp
    settings/gamekinds.cpp
    settings/keymap.cpp
    settings/preferences.cpp
    sound/mixer.cpp
    sound/sound.cpp
    sound/soundtrack.cpp
    sound/speaker.cpp
    support/clock.cpp
    support/inputhold.cpp
    support/job.cpp
    support/memory.cpp
    support/messages.cpp
    support/settings.cpp
    support/twistwording.cpp
    support/wording.cpp
    widgets/banner.cpp
    widgets/card.cpp
    widgets/confetti.cpp
    widgets/glyphs.cpp
    widgets/headerbar.cpp
    widgets/keyring.cpp
    widgets/labels.cpp
    widgets/namefield.cpp
    widgets/pausesign.cpp
    widgets/pillbutton.cpp
    widgets/roster.cpp
    widgets/statusline.cpp
    widgets/transportbar.cpp
    window/autopilotswitch.cpp
    window/commands.cpp
    window/commandtable.cpp
    window/dailies.cpp
    window/gamefiles.cpp
    window/mainwindow.cpp
    window/mazeaids.cpp
    window/ownmazes.cpp
    window/padcontrol.cpp
    window/pages.cpp
    window/papercommands.cpp
    window/replays.cpp
    window/scoreboard.cpp
    window/stage.cpp
)
target_link_libraries(meander_ui PUBLIC meander_core Qt6::PrintSupport Qt6::Svg Qt6::Widgets)
target_precompile_headers(meander_ui PRIVATE <QtWidgets>)

find_package(PkgConfig)
if(PkgConfig_FOUND)
    pkg_check_modules(Leptonica IMPORTED_TARGET lept)
    pkg_check_modules(Sdl IMPORTED_TARGET GLOBAL sdl2>=2.0.16)
endif()

# Libraries of their own, so that the macros and flags of Leptonica and SDL reach no other file.
add_library(meander_imaging STATIC)
add_library(meander_sdl STATIC)
target_link_libraries(meander_imaging PRIVATE meander_core Qt6::Gui)
target_link_libraries(meander_sdl PRIVATE meander_core)
target_link_libraries(meander_ui PRIVATE meander_imaging meander_sdl)
if(Leptonica_FOUND AND NOT MEANDER_QT_ONLY)
    target_sources(meander_imaging PRIVATE paper/pictures/imaging.cpp)
    target_link_libraries(meander_imaging PRIVATE PkgConfig::Leptonica)
else()
    target_sources(meander_imaging PRIVATE paper/pictures/noimaging.cpp)
endif()
if(Sdl_FOUND AND NOT MEANDER_QT_ONLY)
    target_sources(meander_sdl PRIVATE support/sdl.cpp)
    target_link_libraries(meander_sdl PRIVATE PkgConfig::Sdl)
else()
    target_sources(meander_sdl PRIVATE support/nosdl.cpp)
endif()
