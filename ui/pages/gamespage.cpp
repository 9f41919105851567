#include "ui/pages/gamespage.h"

#include "ui/session/presenter.h"
#include "ui/support/wording.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/pillbutton.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QTimerEvent>

GamesPage::GamesPage(QAction *map, QAction *calendar)
    : m_map(map)
    , m_calendar(calendar)
    , m_cards(newSection())
{
    for (const Game game : {Game::Maze, Game::Snake}) {
        QLabel *heading = plainLabel(Wording::game(game), 1.15, true);
        heading->setIndent(4);
        column().addWidget(heading);
        Section &section = m_kinds.emplaceBack(newSection());

        for (const GameKind &kind : GameKind::of(game)) {
            auto *tile = new KindTile(kind);
            connect(tile, &KindTile::clicked, this, [=, this] { emit kindChosen(tile->kind()); });
            section.tiles << tile;
        }
    }
}

void GamesPage::showGames(const Standing &standing, const Record &waiting,
                          const Preferences &preferences, const Setup &played,
                          const std::optional<Setup> &focused)
{
    qDeleteAll(m_cards.tiles);
    m_cards.tiles = {newContinueCard(waiting), newAdventureCard(standing.adventure),
                     newDailyCard(Game::Maze, standing.dailies[Game::Maze]),
                     newDailyCard(Game::Snake, standing.dailies[Game::Snake])};
    arrange();
    m_cards.tiles.first()->setFocus();

    const QList<KindTile *> tiles = findChildren<KindTile *>();
    for (KindTile *tile : tiles) {
        const GameKind &kind = tile->kind();
        const Setup rules = kind.game == played.game ? preferences.rulesLike(played)
                                                     : preferences.rulesFor(kind.game);
        tile->showBest(standing.tables, kind.appliedTo(rules, ownArcadeValues(rules, preferences)));
        if (focused && focused->game == kind.game && kind.covers(*focused))
            tile->setFocus();
    }
    if (std::exchange(m_look, preferences.currentLook()) != preferences.currentLook()) {
        m_undrawn = tiles;
        m_drawing.start(0, this);
    }
    showFocus();
}

void GamesPage::resizeEvent(QResizeEvent *event)
{
    arrange();
    Page::resizeEvent(event);
}

void GamesPage::timerEvent(QTimerEvent *event)
{
    if (event->timerId() != m_drawing.timerId())
        return Page::timerEvent(event);
    m_undrawn.takeFirst()->drawPicture(*m_look);
    if (m_undrawn.isEmpty())
        m_drawing.stop();
}

GamesPage::Section GamesPage::newSection()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(6);
    column().addLayout(grid);
    return {grid};
}

PageTile *GamesPage::newContinueCard(const Record &waiting)
{
    const Outcome &outcome = waiting.outcome;
    const auto [title, standing] =
        outcome.isOver() ? std::pair(tr("Last game"), tr("Finished"))
        : outcome.state == State::Ready
            ? std::pair(tr("On the board"), tr("Ready to play"))
            : std::pair(tr("Continue"),
                        Presenter::of(waiting.setup).progress(waiting.setup, outcome));
    auto *card = new PageTile(title, Wording::title(waiting.setup));
    QLabel *progress = plainLabel(standing, 1.15, true);
    progress->setForegroundRole(QPalette::Link);
    card->addFooter(progress);
    connect(card, &PageTile::clicked, this, &GamesPage::continued);
    return card;
}

PageTile *GamesPage::newAdventureCard(const AdventureProgress &progress)
{
    const Level &level = progress.current();
    auto *card = new PageTile(tr("Adventure"), Wording::rules(level.setup));
    card->addBesideTitle(new PillButton(m_map, PillButton::Style::Link));
    auto *bar = new QProgressBar;
    bar->setRange(0, int(Level::all().size()));
    bar->setValue(bar->maximum() - int(progress.stars.count(0)));
    bar->setFormat("%v/%m");
    card->addFooter(bar);
    connect(card, &PageTile::clicked, this, [this, &level] { emit setupChosen(level.setup); });
    return card;
}

PageTile *GamesPage::newDailyCard(Game game, const DailyProgress &progress)
{
    const QDate today = QDate::currentDate();
    const Setup setup = calendarGame(game, today);
    auto *card = new PageTile(game == Game::Maze ? tr("Today’s maze") : tr("Today’s Snake"),
                              Wording::flavour(setup));
    auto *link = new PillButton(m_calendar, PillButton::Style::Outlined);
    link->setToolButtonStyle(Qt::ToolButtonIconOnly);
    link->setFont(scaledFont(font(), 0.85));
    card->addBesideTitle(link);
    card->addFooter(newWeekStrip(progress, today));
    connect(card, &PageTile::clicked, this, [=, this] { emit setupChosen(setup); });
    return card;
}

void GamesPage::arrange()
{
    const int ems = width() / emOf(*this);
    QWidget *before = nullptr;
    const auto lay = [&](const Section &section, int columns) {
        for (int column = 0; column < qMax(columns, section.grid->columnCount()); ++column)
            section.grid->setColumnStretch(column, int(column < columns));
        for (int i = 0; i < section.tiles.size(); ++i) {
            PageTile *tile = section.tiles[i];
            section.grid->removeWidget(tile);
            section.grid->addWidget(tile, i / columns, i % columns);
            for (QWidget *button :
                 QList<QAbstractButton *>{tile} + tile->findChildren<QAbstractButton *>()) {
                if (QWidget *last = std::exchange(before, button))
                    setTabOrder(last, button);
            }
        }
    };
    lay(m_cards, ems >= 66 ? 4 : ems >= 30 ? 2 : 1);
    const int columns = ems >= 66 ? 6 : ems >= 46 ? 4 : ems >= 30 ? 3 : 2;
    for (const Section &section : std::as_const(m_kinds)) {
        lay(section, columns);
        column().setStretchFactor(section.grid, int(section.tiles.size() + columns - 1) / columns);
    }
}
