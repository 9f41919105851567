#include "ui/window/gamefiles.h"

#include "core/setup/gamecode.h"
#include "ui/dialogs/filedialogs.h"
#include "ui/dialogs/seeddialog.h"
#include "ui/support/job.h"
#include "ui/support/memory.h"
#include "ui/support/wording.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

GameFiles::GameFiles(QWidget &window, const Commands &commands, const Session &session,
                     Keeper &keeper, Launcher &launcher)
    : m_window(window)
    , m_session(session)
    , m_keeper(keeper)
    , m_launcher(launcher)
{
    connect(&launcher, &Launcher::notice, this, &GameFiles::notice);
    commands.on(Command::NewFromSeed, this, &GameFiles::askForSeed);
    commands.on(Command::Open, this, &GameFiles::open);
    commands.on(Command::Save, this, &GameFiles::save);
    commands.on(Command::CopyCode, this, &GameFiles::copyCode);
    commands.on(Command::Paste, this, [this] {
        const QMimeData nothing;
        const QMimeData *data = QGuiApplication::clipboard()->mimeData();
        m_launcher.openData(data ? *data : nothing);
    });

    QMenu *recent = commands.menu(Commands::Menu::Recent);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    QMenu *unfinished = commands.menu(Commands::Menu::Unfinished);
    connect(unfinished, &QMenu::aboutToShow, this,
            [this, unfinished] { fillUnfinished(*unfinished); });
}

void GameFiles::askForSeed()
{
    SeedDialog dialog(m_launcher.nextRules(), &m_window);
    if (dialog.exec() == QDialog::Accepted)
        m_launcher.start(dialog.setup());
}

void GameFiles::open()
{
    const QString path = askForFileToOpen(
        &m_window, tr("Open"),
        {tr("Games and mazes (*.meander *.txt *.maze *.maz *.lay "
            "*.map *.csv *.tsv *.json *.png *.jpg *.jpeg *.webp *.bmp *.gif *.svg)"),
         tr("All files (*)")});
    if (!path.isEmpty())
        m_launcher.openFile(path);
}

void GameFiles::saveAs(const Record &record, QWidget &parent,
                       const std::function<void(const QString &)> &written)
{
    const QString path = askForFileToSave(&parent, tr("Save As"), Wording::fileName(record.setup),
                                          {tr("Meander games (*.meander)")});
    if (path.isEmpty())
        return;
    const auto write = [record, path](Progress &) {
        record.save(path);
        return path;
    };
    Job::start(parent, tr("Saving…"), write, [written, path](QFuture<QString> saved) {
        Memory::addRecentFile(saved.takeResult());
        written(QFileInfo(path).fileName());
    });
}

void GameFiles::save()
{
    saveAs(m_keeper.record(), m_window,
           [this](const QString &name) { emit notice(tr("Saved %1").arg(name)); });
}

void GameFiles::copyCode()
{
    const QString code = gameCode(m_session.match().setup());
    QGuiApplication::clipboard()->setText(code);
    emit notice(tr("Copied %1").arg(code));
}

void GameFiles::fillRecent(QMenu &menu)
{
    menu.clear();
    for (const QString &path : Memory::recentFiles()) {
        menu.addAction(QFileInfo(path).fileName().simplified().replace("&", "&&"), this,
                       [this, path] { m_launcher.openFile(path); });
    }
    const bool any = !menu.isEmpty();
    menu.addSeparator();
    menu.addAction(tr("&Clear List"), &Memory::clearRecentFiles)->setEnabled(any);
}

void GameFiles::fillUnfinished(QMenu &menu)
{
    menu.clear();
    QList<StoredGame> games = m_keeper.folder().unfinished();
    games.removeIf([own = m_keeper.path()](const StoredGame &game) { return game.path == own; });
    std::stable_partition(games.begin(), games.end(),
                          [](const StoredGame &game) { return !game.record.abandoned; });
    for (const StoredGame &game : games.mid(0, GameFolder::latestKept)) {
        const Record &record = game.record;
        const QString text =
            Wording::joined({Wording::title(record.setup),
                             Presenter::of(record.setup).progress(record.setup, record.outcome),
                             QLocale().toString(record.date.toLocalTime(), QLocale::ShortFormat)});
        menu.addAction(QString(text).replace("&", "&&"), this,
                       [this, path = game.path] { m_launcher.resume(path); });
    }
    if (menu.isEmpty())
        menu.addAction(tr("No other unfinished games"))->setEnabled(false);
}
