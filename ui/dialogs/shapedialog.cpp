#include "ui/dialogs/shapedialog.h"

#include "core/setup/options.h"
#include "ui/dialogs/filedialogs.h"
#include "ui/dialogs/preview.h"
#include "ui/paper/pictures.h"
#include "ui/paper/shapes.h"
#include "ui/support/job.h"
#include "ui/support/wording.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>

ShapeDialog::ShapeDialog(const Look &look, QWidget *parent)
    : ShapeDialog(new Preview, look, parent)
{
}

ShapeDialog::ShapeDialog(Preview *preview, const Look &look, QWidget *parent)
    : FormDialog(tr("Shaped Maze"), preview, parent)
    , m_preview(preview)
    , m_look(look)
{
    m_look.cellSize = 0;
    form().addChoice(tr("&Shape:"), Form::Value::of(m_source), sourceNames());
    QLineEdit *word = form().addText(tr("&Word:"), m_word, 30);
    form().showOnlyIf(word, [this] { return m_source == Source::Word; });
    auto *choose = new QPushButton(tr("C&hoose a Picture…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &ShapeDialog::choosePicture);
    form().addRow({}, choose);
    form().showOnlyIf(choose, [this] { return m_source == Source::Picture; });
    form().addNumber(tr("&Rows:"), Form::Value::of(m_rows), 8, 120);
    QStringList tilings;
    for (const Tiling &tiling : allTilings())
        tilings << Option::tr(tiling.title);
    form().addChoice(Option::tr(findOption("tiling")->label), Form::Value::of(m_tiling), tilings);
    addAlgorithm();
    connect(addAction(tr("&Play")), &QPushButton::clicked, this, &QDialog::accept);
    word->setFocus();
    word->selectAll();
    refresh();
}

QStringList ShapeDialog::sourceNames()
{
    return {tr("A word"), tr("Heart"), tr("Star"), tr("Circle"), tr("A picture")};
}

void ShapeDialog::addAlgorithm()
{
    QList<Algorithm> offered;
    QStringList names;
    const Option &option = *findOption("algorithm");
    for (const Option::Choice &choice : option.choices) {
        if (followsShapes(Algorithm(choice.id))) {
            offered << Algorithm(choice.id);
            names << Option::tr(choice.title);
        }
    }
    form().addChoice(Option::tr(option.label),
                     {[=, this] { return int(offered.indexOf(m_algorithm)); },
                      [=, this](int index) { m_algorithm = offered.at(index); }},
                     names);
}

void ShapeDialog::choosePicture()
{
    const QString path = askForPicture(this);
    if (path.isEmpty())
        return;
    const auto read = [path](Progress &) {
        // Shrunk once, so that changing the rows afterwards is quick.
        return readPicture(path).scaled(960, 960, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    };
    Job::start(*this, tr("Reading the picture…"), read, [this, path](QFuture<QImage> picture) {
        m_picture = picture.takeResult();
        m_pictureName = QFileInfo(path).completeBaseName();
        refresh();
    });
}

Drawing ShapeDialog::drawing() const
{
    if (m_source == Source::Word) {
        if (m_word.trimmed().isEmpty())
            throw Refusal(tr("Type a word or a name."));
        return Drawing::ofShape(shapeOfWord(m_word.simplified(), m_rows), m_word);
    }
    if (m_source == Source::Picture) {
        if (m_picture.isNull())
            throw Refusal(tr("Choose a picture. Its dark part becomes the maze."));
        return Drawing::ofShape(shapeOfPicture(m_picture, m_rows), m_pictureName);
    }
    return Drawing::ofShape(shapeOfOutline(Outline(int(m_source) - int(Source::Heart)), m_rows),
                            sourceNames().at(int(m_source)));
}

QString ShapeDialog::showResult()
{
    m_setup = Setup::of(drawing());
    m_setup.algorithm = m_algorithm;
    m_setup.tiling = m_tiling;
    m_setup.seed = m_seed;
    m_preview->showGame(m_setup, m_look);
    return Wording::size(m_setup);
}
