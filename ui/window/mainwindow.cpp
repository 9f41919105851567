#include "ui/window/mainwindow.h"

#include "ui/dialogs/helpdialog.h"
#include "ui/dialogs/preferencesdialog.h"
#include "ui/dialogs/versusdialog.h"
#include "ui/settings/appearance.h"
#include "ui/support/memory.h"
#include "ui/support/messages.h"
#include "ui/support/sdl.h"
#include "ui/support/settings.h"
#include "ui/support/wording.h"
#include "ui/widgets/headerbar.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/statusline.h"
#include "ui/window/autopilotswitch.h"
#include "ui/window/stage.h"

#include <QGuiApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStyle>
#include <QVBoxLayout>

MainWindow::MainWindow(Clock &clock)
    : m_session(clock)
    , m_keeper(m_session, clock)
    , m_launcher(*this, m_session, m_keeper, m_preferences)
    , m_commands(*menuBar(), m_session, m_preferences.keys)
    , m_files(*this, m_commands, m_session, m_keeper, m_launcher)
    , m_stage(new Stage(m_session, clock, m_preferences))
    , m_pages(new Pages(m_stage, m_commands, m_session, m_keeper, m_launcher, m_preferences))
    , m_header(new HeaderBar({m_commands[Command::PlayMaze], m_commands[Command::PlaySnake]},
                             {m_commands[Command::Games], m_commands[Command::New],
                              m_commands[Command::Restart], m_commands[Command::Pause],
                              m_commands[Command::Undo], m_commands[Command::Wait],
                              m_commands[Command::Hint], m_commands[Command::Autopilot],
                              m_commands[Command::Adventure]}))
    , m_status(new StatusLine(m_commands.presets(),
                              m_commands.choices(Commands::Menu::Cunning)
                                  + m_commands.choices(Commands::Menu::Speed),
                              m_commands.menu(Commands::Menu::Tiling),
                              m_commands.menu(Commands::Menu::Puzzle), m_commands[Command::Modes]))
    , m_scoreboard(m_session, m_keeper, m_commands, *m_stage, *m_header)
    , m_mazeAids(m_session, m_commands, *m_stage)
    , m_dailies(*m_stage, m_commands, m_session, m_keeper, m_launcher)
    , m_replays(*this, m_commands, m_session, m_keeper, m_launcher, m_preferences)
    , m_paper(*this, m_commands, m_session, m_preferences)
    , m_ownMazes(*this, m_commands, m_session, m_launcher, m_preferences)
    , m_soundtrack(m_session, clock, m_preferences)
    , m_pads(*this, *m_stage, m_commands, m_session, m_preferences.keys)
{
    setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);

    column->addWidget(m_pages, 1);
    setStatusBar(m_status);
    setAcceptDrops(true);
    restorePlace();

    connectCommands();
    // A tab or a size that was clicked has checked itself.
    connect(&m_launcher, &Launcher::failed, &m_commands, &Commands::refresh);
    connect(&m_commands, &Commands::refreshed, this, &MainWindow::describeGame);
    connect(&m_session, &Session::begun, m_status, [this] { m_status->showCell({}); });
    connect(m_pages, &Pages::kindChosen, this, &MainWindow::chooseKind);
    connect(m_pages, &Pages::turned, this, [this](const auto &figures) {
        m_header->standIn(figures);
        m_status->setVisible(!figures);
    });
    connect(&m_files, &GameFiles::notice, m_stage, &Stage::notify);
    connect(&m_paper, &PaperCommands::notice, m_stage, &Stage::notify);
    connect(&m_stage->view().gestures(), &BoardGestures::pointedAt, m_status,
            &StatusLine::showCell);
    connect(m_stage, &Stage::shown, &m_soundtrack, &Soundtrack::hear);
    connect(m_stage, &Stage::framed, &m_soundtrack, &Soundtrack::followRounds);
    connect(&m_keeper, &Keeper::failed, this, [this](const QString &cause) {
        showProblem(this, tr("Your game cannot be stored. You can play on."), cause);
    });
    connect(&m_session, &Session::begun, this, &MainWindow::reportDamagedPreferences);
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &MainWindow::storeForLeaving);
    usePreferences(m_preferences);
}

MainWindow::~MainWindow()
{
    // The pages refer to members, which go before children do.
    delete m_pages;
}

void MainWindow::storeForLeaving()
{
    m_keeper.finishStoring();
    Memory::setWindowGeometry(saveGeometry());
    Memory::setLastGame(m_session.game());
}

void MainWindow::restorePlace()
{
    const bool restored = restoreGeometry(Memory::windowGeometry());
    const QRect room = screen()->availableGeometry();
    const QSize largest = room.size() * 0.92; // The frame needs the rest.
    const QSize least = (QSize(36, 30) * emOf(*this)).expandedTo({480, 400});
    setMinimumSize(least.boundedTo(largest));
    if (!restored) {
        resize(QSize(960, 760).boundedTo(largest));
    } else if (width() > room.width() || height() > room.height()) {
        // Qt 6.4 restores a size that the screen cannot hold.
        const Qt::WindowStates state = windowState();
        setWindowState({});
        setGeometry(
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size().boundedTo(largest), room));
        setWindowState(state);
    }
}

void MainWindow::connectCommands()
{
    const auto on = [this](Command command, auto slot) { m_commands.on(command, this, slot); };

    on(Command::PlayMaze, [this] { m_launcher.switchTo(Game::Maze); });
    on(Command::PlaySnake, [this] { m_launcher.switchTo(Game::Snake); });
    on(Command::New, [this] { m_launcher.startNext(); });
    on(Command::Restart, [this] { m_launcher.restart(); });
    on(Command::Retry, [this] { m_launcher.restart(); });
    on(Command::KeepGoing, [this] { m_keeper.keepGoing(); });
    on(Command::Pause, [this] { m_session.togglePause(); });
    on(Command::Next, &MainWindow::playNext);
    on(Command::Autopilot, [this](bool wanted) { switchAutopilot(*this, m_session, wanted); });
    on(Command::FastForward, [this] { m_session.fastForward(); });
    on(Command::Quit, &QWidget::close);
    on(Command::ZoomIn, [this] { m_stage->view().zoomBySteps(1); });
    on(Command::ZoomOut, [this] { m_stage->view().zoomBySteps(-1); });
    on(Command::Fit, [this] { m_stage->view().fit(); });
    on(Command::FullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(Command::Mute, &MainWindow::mute);
    on(Command::Preferences, &MainWindow::editPreferences);
    on(Command::HowToPlay,
       [this] { HelpDialog(m_session.match().setup(), m_preferences, this).exec(); });
    on(Command::About, [this] { HelpDialog::showAbout(this); });
    connect(&m_commands, &Commands::presetChosen, this, [this](Preset preset) {
        startWithRules(
            nearestLegal(withPreset(preset, m_preferences.rulesLike(m_session.match().setup()))));
    });
    connect(&m_commands, &Commands::optionChosen, this, &MainWindow::chooseOption);
    connect(&m_commands, &Commands::pieceChosen, this, &MainWindow::choosePiece);
}

void MainWindow::describeGame()
{
    const Setup &setup = m_session.match().setup();
    setWindowTitle(Wording::title(setup));
    m_status->describe(setup, m_session.match().outcome().ranked, m_session.traits().hasModes);
    m_header->arrange();
}

void MainWindow::startWithRules(const Setup &rules)
{
    m_launcher.startNew(rules, [this, rules] {
        m_preferences.rulesFor(rules.game) = rules;
        savePreferences();
    });
}

void MainWindow::chooseOption(const QString &key, int value)
{
    const Setup &played = m_session.match().setup();
    Setup rules = played.drawing ? played : m_preferences.rulesLike(played);
    findOption(key)->set(rules, value);
    if (played.drawing) { // A shape is no preference.
        m_launcher.startNew(nearestLegal(rules));
        m_commands.refresh();
    } else {
        startWithRules(nearestLegal(rules));
    }
}

void MainWindow::choosePiece(const Piece *piece, bool isWanted)
{
    Setup rules = m_preferences.rulesLike(m_session.match().setup());
    if (!piece)
        rules.puzzle = 0;
    startWithRules(piece ? withPiece(*piece, isWanted, rules) : rules);
}

void MainWindow::chooseKind(const GameKind &kind)
{
    const Setup &played = m_session.match().setup();
    const bool isPlayed = kind.game == played.game;
    const Setup before =
        isPlayed ? m_preferences.rulesLike(played) : m_preferences.rulesFor(kind.game);
    const Setup ownValues = ownArcadeValues(before, m_preferences);
    Setup rules = m_sizeKeeper.apply(kind, before, ownValues);
    if (rules.isVersus()) {
        VersusDialog dialog(rules, this);
        if (dialog.exec() != QDialog::Accepted)
            return;
        rules = dialog.rules();
    }
    if (rules != before) {
        if (kind.game == Game::Snake)
            m_preferences.beforeArcade = ownValues;
        startWithRules(rules);
    } else if (isPlayed && m_session.takesInput() && !hasFixedRules(played) && !played.drawing) {
        m_pages->showStage();
    } else {
        m_launcher.startNew(rules);
    }
}

void MainWindow::playNext()
{
    const Level *level = Level::of(m_session.match().setup());
    if (!level)
        m_launcher.startNext();
    else if (level->next())
        m_launcher.carryOn(level->next()->setup);
    else
        m_pages->showMap();
}

void MainWindow::editPreferences()
{
    const Preferences before = m_preferences;
    PreferencesDialog dialog(before, m_session.match().setup(), this);
    connect(&dialog, &PreferencesDialog::changed, this, &MainWindow::usePreferences);
    if (dialog.exec() != QDialog::Accepted)
        return usePreferences(before);
    savePreferences();
    m_pages->refresh();
    if (const std::optional<Setup> rules = dialog.newRules())
        m_launcher.startNew(*rules);
}

void MainWindow::mute(bool muted)
{
    m_preferences.isMuted = muted;
    m_soundtrack.refresh();
    savePreferences();
    const QString missing = Sdl::whatIsMissing();
    m_stage->notify(!missing.isEmpty() ? missing : muted ? tr("Sound off") : tr("Sound on"));
}

void MainWindow::savePreferences()
{
    try {
        m_preferences.saveChangesSince(m_saved);
        m_saved = m_preferences;
        m_savingFailed = false;
    } catch (const Refusal &refusal) {
        if (!std::exchange(m_savingFailed, true))
            showProblem(this, refusal.message());
    }
    reportDamagedPreferences();
}

void MainWindow::reportDamagedPreferences()
{
    if (!isActiveWindow()) // It will be, and has its place on the screen by then.
        return;
    if (const QString damage = Settings().takeDamage(); !damage.isEmpty())
        showProblem(this, tr("The file of your preferences cannot be read."), damage);
}

void MainWindow::usePreferences(const Preferences &preferences)
{
    m_preferences = preferences;
    applyTheme(preferences.currentLook().theme);
    applyLanguage(preferences.language);
    m_commands.refresh();
    m_stage->refresh();
    m_pages->refresh();
    m_commands[Command::Mute]->setChecked(preferences.isMuted);
    m_soundtrack.refresh();
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        m_scoreboard.retranslate();
    else if (event->type() == QEvent::WindowStateChange)
        m_commands[Command::FullScreen]->setChecked(isFullScreen());
    QMainWindow::changeEvent(event);
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::WindowBlocked)
        m_session.pause();
    else if (event->type() == QEvent::WindowActivate) // At launch, or back from a text editor.
        reportDamagedPreferences();
    return QMainWindow::event(event);
}

// The keys that play reach the board from whichever button has the focus.
void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (const auto shortcut = m_preferences.keys.shortcutInPlaceOf(*event);
        shortcut && !m_preferences.keys.steeringFor(*event, m_session.match().setup().people))
        return m_commands.pressShortcut(*shortcut, event->isAutoRepeat());
    const bool plays = event->key() == Qt::Key_Escape
                       || m_preferences.keys.steeringFor(*event, m_session.match().setup().people);
    if (!plays || !m_session.takesInput() || !m_stage->isVisible()
        || focusWidget() == &m_stage->view())
        return QMainWindow::keyPressEvent(event);
    m_stage->setFocus();
    QCoreApplication::sendEvent(&m_stage->view(), event);
}

void MainWindow::closeEvent(QCloseEvent * /*event*/)
{
    storeForLeaving();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()
        || event->mimeData()->hasImage()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_launcher.openData(*event->mimeData());
}
