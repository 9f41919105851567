add_library(meander_core STATIC
    maze/generator.cpp
    maze/grid.cpp
    maze/mazetext.cpp
    maze/seed.cpp
    maze/solver.cpp
    maze/generators/backtracker.cpp
    maze/generators/binarytree.cpp
    maze/generators/division.cpp
    maze/generators/eller.cpp
    maze/generators/growingtree.cpp
    maze/generators/huntandkill.cpp
    maze/generators/kruskal.cpp
    maze/generators/loops.cpp
    maze/generators/prim.cpp
    maze/generators/sidewinder.cpp
    maze/generators/wilson.cpp
    maze/generators/witness.cpp
    pilot/autopilot.cpp
    pilot/forecast.cpp
    pilot/lanes.cpp
    pilot/planner.cpp
    pilot/pockets.cpp
    pilot/recovery.cpp
    pilot/rival.cpp
    pilot/survey.cpp
    play/arena.cpp
    play/ballmoves.cpp
    play/ballrules.cpp
    play/cellnotes.cpp
    play/course.cpp
    play/gamecode.cpp
    play/inputlog.cpp
    play/journey.cpp
    play/match.cpp
    play/options.cpp
    play/presets.cpp
    play/round.cpp
    play/snakerules.cpp
    store/files.cpp
    store/gamefolder.cpp
    store/record.cpp
    store/scores.cpp
)
target_include_directories(meander_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(meander_core PUBLIC Qt6::Core)
target_precompile_headers(meander_core PRIVATE <QCoreApplication> <QDateTime> <QRect>)
