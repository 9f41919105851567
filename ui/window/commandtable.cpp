#include "core/ball/adventure.h"
#include "ui/session/session.h"
#include "ui/settings/keymap.h"
#include "ui/support/wording.h"
#include "ui/window/commands.h"

namespace {

using Standard = QKeySequence::StandardKey;

/// Some desktops have no standard key for a command, or none that keyboards have.
QList<QKeySequence> shortcuts(const QKeySequence &key, Standard standard = Standard::UnknownKey)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(key);
    return QList{key} + keys;
}

QList<QKeySequence> ctrl(Qt::Key key, Standard standard = Standard::UnknownKey)
{
    return shortcuts(Qt::CTRL | key, standard);
}

QList<QKeySequence> ctrlShift(Qt::Key key)
{
    return shortcuts(Qt::CTRL | Qt::SHIFT | key);
}

QList<QKeySequence> solutionKeys()
{
#ifdef Q_OS_MACOS
    return ctrl(Qt::Key_U); // Command+H hides the program.
#else
    return ctrl(Qt::Key_H);
#endif
}

} // namespace

QList<Commands::Section> Commands::table() const
{
    const Group sound{
        {.id = Mute, .text = tr("&Mute"), .keys = ctrl(Qt::Key_M), .check = Check::Box}};
    const Group settings{{.id = Preferences,
                          .text = tr("&Preferences…"),
                          .keys = ctrl(Qt::Key_Comma, Standard::Preferences),
                          .role = QAction::PreferencesRole}};
    const Group help{{HowToPlay, tr("&How to Play"), shortcuts(Qt::Key_F1, Standard::HelpContents)},
                     {.id = About, .text = tr("&About Meander"), .role = QAction::AboutRole}};
    return {gameMenu(),
            fileMenu(),
            playMenu(),
            moveMenu(),
            viewMenu(),
            paperMenu(),
            {Menu::Settings, tr("&Settings"), {sound, settings}},
            {Menu::Help, tr("&Help"), {help}},
            cardButtons()};
}

Commands::Section Commands::gameMenu() const
{
    const Setup &setup = m_session.match().setup();
    const bool paused = m_session.phase() == Session::Phase::Paused;
    const auto play = [this](Command command, Game game, const QString &text, Qt::Key key) {
        return Row{.id = command,
                   .text = text,
                   .keys = ctrl(key),
                   .button = Wording::game(game),
                   .check = Check::Radio,
                   .checked = m_session.game() == game};
    };
    const Group starting{{.id = New,
                          .text = tr("&New"),
                          .keys = ctrl(Qt::Key_N, Standard::New),
                          .button = tr("New"),
                          .glyph = Glyph::Plus,
                          .isOnBar = !Level::of(setup)},
                         {NewFromSeed, tr("New from S&eed…"), ctrlShift(Qt::Key_N)},

                         {.id = Restart,
                          .text = tr("&Restart"),
                          .keys = ctrl(Qt::Key_R, Standard::Refresh),
                          .button = tr("Restart"),
                          .glyph = Glyph::Restart},
                         {.id = Pause,
                          .text = paused ? tr("Res&ume") : tr("Pa&use"),
                          .keys = shortcuts(m_keys[KeyMap::Pause].code),
                          .button = paused ? tr("Resume") : tr("Pause"),
                          .glyph = paused ? Glyph::Play : Glyph::Pause,
                          .isOnBar = !setup.isPuzzle(),
                          .enabled = paused || m_session.isTicking()}};
    const Group games{{.id = Games,
                       .text = tr("All &Games"),
                       .keys = ctrl(Qt::Key_3),
                       .button = tr("Games"),
                       .glyph = Glyph::Grid,
                       .check = Check::Box},
                      play(PlayMaze, Game::Maze, tr("&Maze"), Qt::Key_1),
                      play(PlaySnake, Game::Snake, tr("&Snake"), Qt::Key_2)};
    const Group played{{.id = Watch,
                        .text = tr("&Watch Replay"),
                        .keys = ctrlShift(Qt::Key_R),
                        .button = tr("Watch"),
                        .enabled = m_session.phase() != Session::Phase::Ready},
                       {HighScores, tr("&High Scores"), ctrl(Qt::Key_L)},
                       {History, tr("Histor&y"), ctrlShift(Qt::Key_H)}};
    const Group leaving{{.id = Quit,
                         .text = tr("&Quit"),
                         .keys = ctrl(Qt::Key_Q, Standard::Quit),
                         .role = QAction::QuitRole}};
    return {Menu::Game, tr("&Game"), {starting, games, played, leaving}};
}

Commands::Section Commands::fileMenu() const
{
    const Setup &setup = m_session.match().setup();
    const Group files{{Open, tr("&Open…"), ctrl(Qt::Key_O, Standard::Open)},
                      {Menu::Recent, tr("Open Recen&t")},
                      {Menu::Unfinished, tr("Un&finished Games")},
                      {Save, tr("Sa&ve As…"), ctrl(Qt::Key_S, Standard::Save)}};
    const Group clipboard{
        {.id = CopyCode,
         .text = tr("&Copy Game Code"),
         .keys = ctrl(Qt::Key_C, Standard::Copy),
         .enabled = !setup.drawing},
        {.id = CopyResult,
         .text = tr("Copy &Result"),
         .button = tr("Copy Result"),
         .visible = setup.isDaily(),
         .enabled = m_session.match().outcome().hasWon()},
        {Paste, tr("&Paste Game Code or Maze"), ctrl(Qt::Key_V, Standard::Paste)}};
    return {Menu::File, tr("&File"), {files, clipboard}};
}

Commands::Section Commands::playMenu() const
{
    const Group kinds{{.id = Adventure,
                       .text = tr("Ad&venture"),
                       .keys = ctrlShift(Qt::Key_A),
                       .button = tr("Map"),
                       .glyph = Glyph::Map,
                       .isOnBar = Level::of(m_session.match().setup()) != nullptr},
                      {Daily, tr("&Daily Maze"), ctrl(Qt::Key_D)},
                      {DailySnake, tr("Daily &Snake")},
                      {.id = Calendar,
                       .text = tr("Daily Ca&lendar…"),
                       .keys = ctrlShift(Qt::Key_D),
                       .button = tr("Calendar"),
                       .glyph = Glyph::Calendar},
                      {Shape, tr("Sh&aped Maze…")},
                      {Modes, tr("Sna&ke Modes…"), ctrl(Qt::Key_K), tr("Modes…")}};
    const Group rules{{Menu::Size, tr("Si&ze")},
                      {Menu::Cunning, tr("Cunnin&g")},
                      {Menu::Speed, tr("Sp&eed")},
                      {Menu::Tiling, tr("T&iling")},
                      {Menu::Puzzle, tr("&Puzzle")}};
    return {Menu::Play, tr("P&lay"), {kinds, rules}};
}

Commands::Section Commands::moveMenu() const
{
    const bool hasAids = m_session.traits().hasAids;
    const bool hasAutopilot = m_session.traits().hasAutopilot;
    const bool playing = m_session.takesInput();
    const Setup &setup = m_session.match().setup();
    const bool alone = !setup.isVersus();
    const Group moves{{.id = Undo,
                       .text = setup.isPuzzle() ? tr("&Undo") : tr("&Undo to Last Junction"),
                       .keys = shortcuts(m_keys[KeyMap::Undo].code, Standard::Undo),
                       .button = tr("Undo"),
                       .glyph = Glyph::Undo,
                       .isOnBar = setup.isPuzzle(),
                       .repeats = true,
                       .visible = hasAids,
                       .enabled = playing},
                      {.id = Wait,
                       .text = tr("&Wait") + u'\t'
                               + QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText),
                       .button = tr("Wait"),
                       .tip = tr("Stay put while the Minotaur moves (Space)"),
                       .glyph = Glyph::Hourglass,
                       .visible = setup.has(Piece::Minotaur),
                       .enabled = playing},
                      {.id = Mark,
                       .text = tr("&Mark This Cell"),
                       .keys = shortcuts(m_keys[KeyMap::Mark].code),
                       .visible = hasAids,
                       .enabled = playing}};
    const Group help{{.id = Hint,
                      .text = tr("&Hint"),
                      .keys = shortcuts(m_keys[KeyMap::Hint].code),
                      .button = tr("Hint"),
                      .glyph = Glyph::Bulb,
                      .visible = hasAids,
                      .enabled = playing},
                     {.id = Solution,
                      .text = tr("Show &Solution"),
                      .keys = solutionKeys(),
                      .check = Check::Box,
                      .visible = hasAids}};
    const Group ends{{.id = MoveEnds,
                      .text = tr("Move Start and &Exit…"),
                      .visible = hasAids,
                      .enabled = setup.isOnSquares() && !setup.isPuzzle()}};
    const Group autopilot{{.id = Autopilot,
                           .text = tr("&Autopilot"),
                           .keys = shortcuts(m_keys[KeyMap::Autopilot].code),
                           .button = tr("Autopilot"),
                           .glyph = Glyph::Wheel,
                           .check = Check::Box,
                           .checked = playing && m_session.isAutopilotOn(),
                           .visible = hasAutopilot,
                           .enabled = playing && alone},
                          {.id = FastForward,
                           .text = tr("&Fast Forward"),
                           .keys = shortcuts(m_keys[KeyMap::FastForward].code),
                           .visible = hasAutopilot,
                           .enabled = playing && alone && m_session.isAutopilotOn()}};
    return {Menu::Move, tr("&Move"), {moves, help, ends, autopilot}};
}

Commands::Section Commands::viewMenu() const
{
    const Group zoom{
        {.id = ZoomIn,
         .text = tr("Zoom &In"),
         .keys = {Standard::ZoomIn, Qt::CTRL | Qt::Key_Equal, Qt::Key_Plus, Qt::Key_Equal},
         .repeats = true},
        {.id = ZoomOut,
         .text = tr("Zoom &Out"),
         .keys = {Standard::ZoomOut, Qt::Key_Minus},
         .repeats = true},
        {Fit, tr("&Fit"), {Qt::CTRL | Qt::Key_0, Qt::Key_0}}};
    const Group growth{
        {.id = WatchItGrow,
         .text = tr("Watch It &Grow"),
         .keys = ctrl(Qt::Key_G),
         .visible = m_session.traits().hasAids,
         .enabled = m_session.match().setup().isSeeded() && !m_session.match().setup().isPuzzle()}};
    const Group window{{.id = FullScreen,
                        .text = tr("F&ull Screen"),
                        .keys = shortcuts(Qt::Key_F11, Standard::FullScreen),
                        .check = Check::Box}};
    return {Menu::View, tr("&View"), {zoom, growth, window}};
}

Commands::Section Commands::paperMenu() const
{
    const bool prints = m_session.traits().prints;
    const Group thisMaze{
        {.id = Print,
         .text = tr("&Print…"),
         .keys = ctrl(Qt::Key_P, Standard::Print),
         .enabled = prints},
        {.id = Export, .text = tr("&Export…"), .keys = ctrl(Qt::Key_E), .enabled = prints},
        {.id = CopyPicture,
         .text = tr("&Copy as Picture"),
         .keys = ctrlShift(Qt::Key_C),
         .enabled = prints},
        {.id = WithSolution,
         .text = tr("Include the &Solution"),
         .check = Check::Box,
         .enabled = prints}};
    const Group others{{Worksheets, tr("&Worksheets…")}};
    return {Menu::Paper, tr("&Paper"), {thisMaze, others}};
}

Commands::Section Commands::cardButtons() const
{
    const Group buttons{
        {Next, m_session.presenter().nextTitle(m_session.match().setup())},
        {.id = Race, .text = tr("Race"), .enabled = !m_session.match().setup().isVersus()},
        {.id = Retry,
         .text = tr("Retry"),
         .tip = tr("The same game again, against the ghost of your best run")},
        {.id = KeepGoing,
         .text = tr("Keep Going"),
         .tip = tr("Play on for more points. Your win stands"),
         .enabled = m_session.match().snake() && m_session.match().snake()->canKeepGoing()}};
    return {{}, {}, {buttons}};
}
