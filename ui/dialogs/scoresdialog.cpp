#include "ui/dialogs/scoresdialog.h"

#include "core/play/gamecode.h"
#include "ui/support/job.h"
#include "ui/support/wording.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace {

QVariant columnAlignment(int column)
{
    return int((column == ScoreModel::Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

QTableView *scoreView(ScoreModel *model)
{
    auto *view = new QTableView;
    view->setModel(model);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setAlternatingRowColors(true);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->verticalHeader()->hide();
    const int em = QFontInfo(view->font()).pixelSize();
    view->verticalHeader()->setDefaultSectionSize(em * 9 / 4);
    QHeaderView *header = view->horizontalHeader();
    header->setHighlightSections(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(ScoreModel::Name, QHeaderView::Stretch);
    view->setMinimumSize(36 * em, 25 * em);
    return view;
}

} // namespace

void ScoreModel::setTable(const ScoreTable &table)
{
    beginResetModel();
    m_table = table;
    endResetModel();
}

int ScoreModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_table.scores.size());
}

int ScoreModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ScoreModel::data(const QModelIndex &index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return columnAlignment(index.column());
    if (role == Qt::FontRole && index.column() == Result)
        return scaledFont({}, 1, true);
    if (role != Qt::DisplayRole)
        return {};
    const Record &record = m_table.scores.at(index.row()).record;
    const Game game = record.setup.game;
    const QStringList cells{
        QString::number(index.row() + 1), Wording::player(record),
        Wording::result(game, record.outcome),
        game == Game::Maze ? QString::number(record.outcome.moves)
                           : Wording::time(record.outcome.time),
        QLocale().toString(record.date.toLocalTime().date(), QLocale::ShortFormat)};
    const QString padding(2, QChar::Nbsp);
    return padding + cells.at(index.column()) + padding;
}

QVariant ScoreModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return columnAlignment(section);
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    const bool snake =
        !m_table.scores.isEmpty() && m_table.scores.first().record.setup.game == Game::Snake;
    const QStringList titles{tr("Rank"), tr("Name"), snake ? tr("Score") : tr("Time"),
                             snake ? tr("Time") : tr("Moves"), tr("Date")};
    return QChar::Nbsp + titles.at(section) + QChar::Nbsp;
}

ScoresDialog::ScoresDialog(GameFolder &folder, const Setup &rules, const QString &currentPath,
                           QWidget *parent)
    : QDialog(parent)
    , m_view(scoreView(m_model))
{
    setWindowTitle(tr("High Scores"));
    const QList<ScoreTable> tables =
        runJob(parent, tr("Reading the scores…"), [&](Progress &) { return folder.tables(); });
    m_view->setAccessibleName(tr("Scores"));
    auto *chooser = new QComboBox;
    chooser->setAccessibleName(tr("Score table"));
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *column = new QVBoxLayout(this);
    column->addWidget(chooser);
    column->addWidget(m_view, 1);
    if (!tables.isEmpty()) {
        QPushButton *watch = buttons->addButton(tr("&Watch"), QDialogButtonBox::ActionRole);
        connect(watch, &QPushButton::clicked, this,
                [this] { emit watchRequested(selectedPath()); });
        connect(m_view, &QTableView::doubleClicked, watch, &QPushButton::click);
        connect(buttons->addButton(tr("&Race"), QDialogButtonBox::ActionRole),
                &QPushButton::clicked, this, &QDialog::accept);
    } else {
        chooser->hide();
        m_view->hide();
        QLabel *empty = noteLabel(
            tr("No scores yet. Solve a maze or feed the snake, and your best games will be here."));
        empty->setAlignment(Qt::AlignCenter);
        empty->setMinimumSize(m_view->minimumWidth() * 2 / 3, m_view->minimumHeight() / 3);
        column->addWidget(empty, 1);
    }
    for (const QString &problem : folder.takeProblems().mid(0, 3))
        column->addWidget(noteLabel(problem));
    column->addWidget(buttons);

    connect(chooser, &QComboBox::currentIndexChanged, this, [=, this](int index) {
        m_model->setTable(tables.at(index));
        m_view->selectRow(qMax(0, m_model->table().rankOf(currentPath) - 1));
    });
    for (const ScoreTable &table : tables)
        chooser->addItem(Wording::title(table.scores.first().record.setup), table.key);
    if (const int index = chooser->findData(rulesKey(rules)); index >= 0)
        chooser->setCurrentIndex(index);
}

QString ScoresDialog::selectedPath() const
{
    return m_model->table().scores.at(qMax(0, m_view->currentIndex().row())).path;
}
