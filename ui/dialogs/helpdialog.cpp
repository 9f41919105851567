#include "ui/dialogs/helpdialog.h"

#include "core/setup/options.h"
#include "ui/dialogs/buttonbox.h"
#include "ui/dialogs/preview.h"
#include "ui/settings/gamekinds.h"
#include "ui/support/wording.h"
#include "ui/widgets/labels.h"

#include <QMessageBox>
#include <QTabWidget>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace {

QString helpPage(const QString &goal, const QList<std::pair<QString, QString>> &rows)
{
    QString html = "<p>" + goal.toHtmlEscaped() + "</p><table cellpadding='4'>";
    for (const auto &[what, meaning] : rows) {
        html += QString("<tr><td style='white-space: nowrap; padding-right: "
                        "12px'><b>%1</b></td><td>%2</td></tr>")
                    .arg(what.toHtmlEscaped(), meaning.toHtmlEscaped());
    }
    return html + "</table>";
}

/// A row of small games with their names, drawn when it is first shown. They play when pointed at.
class PictureRow : public QWidget
{
public:
    PictureRow(QList<GameKind> kinds, const Look &look)
        : m_kinds(std::move(kinds))
        , m_look(look)
    {
        new QGridLayout(this);
    }

protected:
    void showEvent(QShowEvent * /*event*/) override
    {
        auto *grid = static_cast<QGridLayout *>(layout());
        for (const GameKind &kind : std::exchange(m_kinds, {})) {
            auto *picture = new Preview;
            picture->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            picture->setFixedHeight(7 * emOf(*this));
            m_look.world = kind.world;
            picture->showAsPicture(kind.sample(), m_look);
            const int column = grid->count() / 2;
            grid->addWidget(picture, 0, column);
            grid->addWidget(plainLabel(kind.title, 1, true), 1, column, Qt::AlignHCenter);
            grid->setColumnStretch(column, 1);
        }
    }

    void enterEvent(QEnterEvent * /*event*/) override
    {
        for (Preview *picture : findChildren<Preview *>())
            picture->replay();
    }

private:
    QList<GameKind> m_kinds;
    Look m_look;
};

} // namespace

HelpDialog::HelpDialog(const Setup &played, const Preferences &preferences, QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("How to Play"));
    auto *tabs = new QTabWidget;
    const auto addPage = [&](const QString &title, const QString &html,
                             const QList<GameKind> &pictured = {}) {
        auto *text = new QTextBrowser;
        text->setFrameShape(QFrame::NoFrame);
        text->document()->setDocumentMargin(10);
        text->setHtml(html);
        text->setAccessibleName(title);
        auto *page = new QWidget;
        auto *parts = new QVBoxLayout(page);
        parts->setContentsMargins(0, 4, 0, 0);
        parts->setSpacing(0);
        if (!pictured.isEmpty())
            parts->addWidget(new PictureRow(pictured, preferences.currentLook()));
        parts->addWidget(text, 1);
        return tabs->addTab(page, title);
    };
    const QList<GameKind> mazes = GameKind::of(Game::Maze);
    const KeyMap &keys = preferences.keys;
    const int maze = addPage(Wording::game(Game::Maze), mazePage(keys),
                             mazes.first(qsizetype(allTilings().size())));
    const int puzzle =
        addPage(tr("Puzzles"), puzzlePage(keys), mazes.last(qsizetype(Piece::all().size())));
    const int snake =
        addPage(Wording::game(Game::Snake), snakePage(keys), GameKind::of(Game::Snake).first(4));
    addPage(tr("Your games"), gamesPage());
    addPage(tr("Paper and files"), paperPage());
    tabs->setCurrentIndex(played.game == Game::Snake ? snake : played.isPuzzle() ? puzzle : maze);

    auto *buttons = newButtonBox(*this, QDialogButtonBox::Close);
    auto *column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addWidget(buttons);
    resize(QSize(54, 50) * emOf(*this));
}

QString HelpDialog::mazePage(const KeyMap &keys)
{
    return helpPage(
        tr("Roll the ball from the ring to the flag. The clock starts with your first move."),
        {{tr("Arrows or %1").arg(keys.keysOf(1)),
          tr("Tap to move one cell, hold to roll on. Hold a second key to "
             "turn at the next opening.")},
         {tr("Other tilings"),
          tr("A held key follows the bends. Where it is not plain which key takes an opening, a "
             "small arrow shows it. Two arrows together, or the number pad, go diagonally.")},
         {tr("Cunning"), tr("In a Tricky or Fiendish maze the wrong ways are long and tempting. "
                            "Choose it, and the tiling, under the board.")},
         {tr("Shift and a direction"), tr("Run to the next junction, round corners.")},
         {tr("Mouse or finger"), tr("Drag from the ball to lead it. Click along its corridor, or "
                                    "on a cell that you have visited.")},
         {keys[KeyMap::Undo].name(), tr("Go back to the last junction.")},
         {tr("%1 or right click").arg(keys[KeyMap::Mark].name()),
          tr("Mark a cell, or clear its mark.")},
         {keys[KeyMap::Hint].name(),
          tr("Show the next stretch of the way. The game is then unranked.")},
         {tr("Wheel, + and −"), tr("Zoom. Drag the maze, or use Ctrl and the arrows, to look "
                                   "around. Press 0 to see all of it.")},
         {tr("Stars"), tr("Three for at most 10% more moves than the shortest route, two for at "
                          "most 60% more.")},
         {tr("Space or %1").arg(keys[KeyMap::Pause].name()), tr("Pause and resume.")}});
}

QString HelpDialog::puzzlePage(const KeyMap &keys)
{
    QList<std::pair<QString, QString>> rows;
    for (const Piece &piece : Piece::all())
        rows.emplaceBack(Option::tr(piece.title), Option::tr(piece.lesson));
    rows.emplaceBack(keys[KeyMap::Undo].name(), tr("Take back one move, also after being caught."));
    rows.emplaceBack(tr("Space"), tr("Wait for a turn, to let the Minotaur walk into a trap."));
    rows.emplaceBack(tr("Adventure"), tr("Sixty puzzles in five worlds. Three are open at a time, "
                                         "so you can leave a stubborn one."));
    rows.emplaceBack(tr("Daily"),
                     tr("Another kind of maze on each weekday, the same for everyone."));
    return helpPage(tr("Reach the flag in as few moves as you can. Par is the fewest there are. "
                       "Choose the pieces under Puzzle, below the board."),
                    rows);
}

QString HelpDialog::snakePage(const KeyMap &keys)
{
    QList<std::pair<QString, QString>> twists;
    for (const Twist &twist : twistTable)
        twists.emplaceBack(Option::tr(twist.title), tr("%1.").arg(Option::tr(twist.lesson)));
    return helpPage(
        tr("Eat the food to score and grow. Reach the goal to win, and keep clear of "
           "the walls and yourself."),
        QList<std::pair<QString, QString>>{
            {tr("Arrows or %1").arg(keys.keysOf(1)), tr("Turn. Two quick presses make a U-turn.")},
            {tr("Mouse or finger"), tr("Click or tap on that side of its head, or swipe.")},
            {keys[KeyMap::Autopilot].name(),
             tr("Hand the snake to the autopilot, or take it back. %1 "
                "makes it faster. The game is then unranked.")
                 .arg(keys[KeyMap::FastForward].name())},
            {tr("Modes"), tr("Every way to play Snake is on the Games page.")},

            {tr("Bonuses"),
             tr("A star is five points, scissors shorten the snake, and an hourglass "
                "slows it. Each lasts until its ring runs out.")},
            {tr("Versus"), tr("The last snake moving takes the round. Head to head, both lose. If "
                              "every player is out, the rival with most points takes it.")},
            {tr("Space or %1").arg(keys[KeyMap::Pause].name()), tr("Pause and resume.")}}
            + twists);
}

QString HelpDialog::gamesPage()
{
    return helpPage(
        tr("Meander stores your game as you play, and returns to it the next time."),
        {{tr("History"), tr("In the Game menu. It lists your games, to continue, watch, save or "
                            "delete. Only games of under 20 seconds are ever cleared away.")},
         {tr("Seeds"),
          tr("A number or a word. The same seed gives the same game on every computer.")},
         {tr("Game codes"),
          tr("One line that names a whole game. Copy it to a friend, who pastes it into Meander.")},
         {tr("Files"), tr("Save As keeps the seed, the rules and your progress. Open the file, or "
                          "drop it on the window.")},
         {tr("High scores"), tr("Each set of rules has its own top ten, in which a player holds "
                                "one place for each seed.")},
         {tr("Ghosts"), tr("Retry races your best run on that seed. Any high score, or a finished "
                           "game that someone sent, can be watched or raced.")}});
}

QString HelpDialog::paperPage()
{
    return helpPage(
        tr("Any maze can go on paper, and mazes from elsewhere can be played."),
        {{tr("Print and export"), tr("The Paper menu prints the maze, or saves it as PDF, SVG, PNG "
                                     "or text, with or without its solution.")},
         {tr("Worksheets"),
          tr("A graded sheet, a maze for each child’s name, or a whole book with answers.")},
         {tr("Shaped mazes"), tr("Play, Shaped Maze fills a name, an outline or a picture.")},
         {tr("Other mazes"),
          tr("Open, drop or paste a picture or photo of a maze, or one drawn in text.")}});
}

void HelpDialog::showAbout(QWidget *parent)
{
    QMessageBox::about(parent, tr("About Meander"),
                       QString("<h2>Meander %1</h2><p>%2</p><p>%3</p>")
                           .arg(QCoreApplication::applicationVersion(),
                                tr("Roll a ball through a maze, or play Snake."),
                                tr("Free software under the MIT licence, built with Qt %1. The "
                                   "Chinese text is model-translated.")
                                    .arg(qVersion())));
}
