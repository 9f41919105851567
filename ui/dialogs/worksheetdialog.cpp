#include "ui/dialogs/worksheetdialog.h"

#include "ui/dialogs/filedialogs.h"
#include "ui/dialogs/pagepreview.h"
#include "ui/dialogs/printing.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimerEvent>

namespace {

struct AgeGroup
{
    const char *title;
    std::pair<int, int> grades;
};

constexpr std::array ageGroups{
    AgeGroup{QT_TRANSLATE_NOOP("WorksheetDialog", "Ages 3 to 5"), {1, 2}},
    AgeGroup{QT_TRANSLATE_NOOP("WorksheetDialog", "Ages 6 to 8"), {3, 4}},
    AgeGroup{QT_TRANSLATE_NOOP("WorksheetDialog", "Ages 9 to 11"), {5, 7}},
    AgeGroup{QT_TRANSLATE_NOOP("WorksheetDialog", "12 and over"), {8, 10}}};

} // namespace

WorksheetDialog::WorksheetDialog(int wallPercent, QWidget *parent)
    : WorksheetDialog(new PagePreview, wallPercent, parent)
{
}

WorksheetDialog::WorksheetDialog(PagePreview *preview, int wallPercent, QWidget *parent)
    : FormDialog(tr("Worksheets"), preview, parent)
    , m_preview(preview)
    , m_wallPercent(wallPercent)
{
    m_maker.setMaxThreadCount(1);
    addMazesTab(addTab(tr("Ma&zes")));
    addPageTab(addTab(tr("Pag&e")));
    addBookTab(addTab(tr("&Book")));
    connect(addAction(tr("&Print…")), &QPushButton::clicked, this,
            [this] { previewAndPrint(m_sheet, this); });
    connect(addAction(tr("&Save as PDF…")), &QPushButton::clicked, this, [this] {
        askAndExport(m_sheet, m_sheet.title, {tr("PDF document (*.pdf)")}, this,
                     [this](const QString &name) {
                         emit saved(name);
                         accept();
                     });
    });
    connect(this, &QDialog::finished, this, [this] { m_choices.remember(); });
    refresh();
    resize(sizeHint().expandedTo(QSize(68, 50) * emOf(*this)));
}

WorksheetDialog::~WorksheetDialog()
{
    if (m_progress)
        m_progress->cancel();
}

std::function<bool()> WorksheetDialog::whileASet() const
{
    return [this] { return m_choices.isForNames == 0; };
}

void WorksheetDialog::addMazesTab(Form &form)
{
    using Value = Form::Value;

    form.addChoice(tr("&Make:"), Value::of(m_choices.isForNames),
                   {tr("A set of mazes"), tr("A maze for each name")});
    form.showOnlyIf(
        form.addNumber(tr("&How many:"), Value::of(m_choices.count), 1, Worksheet::mostMazes),
        whileASet());
    addLevel(form);
    addKinds(form);
    auto *names = new QPlainTextEdit(m_choices.names);
    names->setTabChangesFocus(true);
    names->setPlaceholderText(tr("One to a line"));
    connect(names, &QPlainTextEdit::textChanged, &form, [=, this, &form] {
        m_choices.names = names->toPlainText();
        form.commit();
    });
    form.addRow(tr("&Names:"), names);
    form.showOnlyIf(names, std::not_fn(whileASet()));
    form.addText(tr("See&d:"), m_choices.seed, Seed::longestWord);
}

void WorksheetDialog::addLevel(Form &form)
{
    constexpr int ownGrades = ageGroups.size();
    constexpr int ownSize = ownGrades + 1;
    const auto level = [this] {
        const std::pair grades(m_choices.firstGrade, m_choices.lastGrade);
        const auto group = std::ranges::find(ageGroups, grades, &AgeGroup::grades);
        return grades.first == 0 ? ownSize
               : m_gradesAreOwn  ? ownGrades
                                 : int(group - ageGroups.begin());
    };
    const auto choose = [this](int index) {
        m_gradesAreOwn = index == ownGrades;
        if (index < ownGrades)
            std::tie(m_choices.firstGrade, m_choices.lastGrade) = ageGroups[index].grades;
        m_choices.firstGrade = index == ownSize ? 0 : qMax(1, m_choices.firstGrade);
        m_choices.lastGrade = qMax(m_choices.firstGrade, m_choices.lastGrade);
    };
    QStringList titles;
    for (const AgeGroup &group : ageGroups)
        titles << tr(group.title);
    form.addChoice(tr("&Level:"), {level, choose}, titles << tr("By grade") << tr("By size"));

    const auto setFirst = [this](int grade) {
        m_choices.lastGrade = qMax(m_choices.firstGrade = grade, m_choices.lastGrade);
    };
    const auto setLast = [this](int grade) {
        m_choices.firstGrade = qMin(m_choices.firstGrade, m_choices.lastGrade = grade);
    };
    const auto isGraded = [this] { return m_choices.firstGrade > 0; };
    const auto isSet = whileASet();
    form.showOnlyIf(form.addNumber(tr("Eas&iest grade:"),
                                   {Form::Value::of(m_choices.firstGrade).get, setFirst}, 1,
                                   topGrade),
                    isGraded);
    form.showOnlyIf(form.addNumber(tr("Hardes&t grade:"),
                                   {Form::Value::of(m_choices.lastGrade).get, setLast}, 1,
                                   topGrade),
                    [=] { return isGraded() && isSet(); });
    for (const auto &[label, side] :
         {std::pair(tr("Ro&ws:"), &m_choices.rows), std::pair(tr("C&olumns:"), &m_choices.columns)})
        form.showOnlyIf(form.addNumber(label, Form::Value::of(*side), Grid::shortestSide, 250),
                        [=] { return !isGraded() && isSet(); });
}

void WorksheetDialog::addKinds(Form &form)
{
    constexpr int columns = 2;
    auto *boxes = new QWidget;
    auto *grid = new QGridLayout(boxes);
    grid->setContentsMargins({});
    for (const BookOrder::Kind &kind : BookOrder::kinds()) {
        const int place = grid->count();
        auto *box = new QCheckBox(kind.title);
        box->setChecked(m_choices.mix >> place & 1);
        grid->addWidget(box, place / columns, place % columns);
        connect(box, &QCheckBox::toggled, &form, [this, place, &form] {
            m_choices.mix ^= 1 << place;
            form.commit();
        });
    }
    form.addRow(tr("Kinds:"), boxes);
    form.showOnlyIf(boxes, whileASet());
}

void WorksheetDialog::addPageTab(Form &form)
{
    using Value = Form::Value;
    constexpr int custom = SheetChoices::papers.size();
    const auto choosePaper = [this](int index) {
        m_choices.paper = index;
        m_choices.gutterMm = int(BookOrder::usualGutterMm(
            index < custom ? BookOrder::paperNamed(SheetChoices::papers[index]) : QPageSize()));
    };
    form.addChoice(tr("Pape&r:"), {Value::of(m_choices.paper).get, choosePaper},
                   {"A4", "Letter", "A5", tr("6 × 9 in"), tr("8 × 10 in"), tr("Custom")});
    form.showOnlyIf(form.addText(tr("&Width × height:"), m_choices.customPaper, 30),
                    [this] { return m_choices.paper == custom; });
    form.addChoice(tr("&Mazes per page:"), Value::of(m_choices.perPage), {"1", "2", "4", "6"});
    QStringList pictures{tr("Arrows")};
    for (const EndPictures &pair : EndPictures::all())
        pictures << pair.title;
    form.addChoice(tr("Start and &goal:"), Value::of(m_choices.pictures),
                   pictures << tr("Each pair in turn") << tr("Your own pictures"));
    addOwnPicture(form, tr("At the st&art:"), m_choices.startPicture);
    addOwnPicture(form, tr("At the g&oal:"), m_choices.goalPicture);
    form.addText(tr("&Title:"), m_choices.title, Drawing::longestTitle);
    form.addSwitch(tr("A line for the &name"), Value::of(m_choices.nameLine));
    form.addSwitch(tr("Show each maze’s gra&de"), Value::of(m_choices.showsGrades));
    form.addSwitch(tr("S&how each maze’s game code"), Value::of(m_choices.showsCodes));
}

void WorksheetDialog::addOwnPicture(Form &form, const QString &text, QString &path)
{
    auto *button = new QPushButton;
    button->setAutoDefault(false);
    form.addRow(text, button);
    form.showOnlyIf(button, [this] { return m_choices.pictures == SheetChoices::OwnPictures; });
    form.onRefresh([=, &path] {
        const QString name =
            button->fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 160);
        button->setText(path.isEmpty() ? tr("Choose…") : QString(name).replace("&", "&&"));
    });
    connect(button, &QPushButton::clicked, this, [this, &path, &form] {
        if (const QString chosen = askForPicture(this); !chosen.isEmpty()) {
            m_pictures.remove(path = chosen);
            form.commit();
        }
    });
}

void WorksheetDialog::addBookTab(Form &form)
{
    using Value = Form::Value;
    form.addNumber(tr("&Answers per page:"), Value::of(m_choices.answersPerPage), 0,
                   Worksheet::mostAnswersPerPage)
        ->setSpecialValueText(tr("No answers"));
    auto *line = new QDoubleSpinBox;
    line->setRange(0, 5);
    line->setSingleStep(0.1);
    line->setSuffix(tr(" mm"));
    line->setSpecialValueText(tr("To suit the mazes"));
    line->setValue(m_choices.lineHundredths / 100.0);
    connect(line, &QDoubleSpinBox::valueChanged, &form, [this, &form](double mm) {
        m_choices.lineHundredths = qRound(100 * mm);
        form.commit();
    });
    form.addRow(tr("&Line width:"), line);
    form.addNumber(tr("&Margin:"), Value::of(m_choices.marginMm), 0, 50, tr(" mm"));
    form.addNumber(tr("&Gutter at the spine:"), Value::of(m_choices.gutterMm), 0, 50, tr(" mm"));
    form.addSwitch(tr("A &title page"), Value::of(m_choices.hasTitlePage));
    form.addSwitch(tr("Page &numbers"), Value::of(m_choices.hasPageNumbers));
}

QString WorksheetDialog::showResult()
{
    Worksheet sheet = m_choices.blankSheet();
    sheet.wallPercent = m_wallPercent;
    if (m_choices.pictures == SheetChoices::OwnPictures)
        sheet.pictures = {
            EndPictures::of(pictureIn(m_choices.startPicture), pictureIn(m_choices.goalPicture))};
    if (const BookOrder::Content content = m_choices.content(sheet); content != m_wanted)
        startMaking(content);
    if (!m_made)
        throw Refusal(
            tr("Making the mazes… %1%").arg(100 * m_progress->value() / Progress::complete));
    if (const Refusal *refusal = std::get_if<Refusal>(&*m_made))
        throw Refusal(*refusal);
    fillSheet(sheet, std::get<QList<GradedMaze>>(*m_made));
    sheet.checkFits(sheet.bestLayout());
    m_preview->setSheet(m_sheet = sheet);
    return {};
}

void WorksheetDialog::startMaking(const BookOrder::Content &content)
{
    if (m_progress)
        m_progress->cancel();
    m_wanted = content;
    m_made.reset();
    m_progress = std::make_shared<Progress>();
    m_progressTimer.start(200, this);
    m_maker.clear();
    m_maker.start([this, content, progress = m_progress] {
        Made made;
        try {
            made = BookOrder::make(content, *progress);
        } catch (const Refusal &refusal) {
            made = refusal;
        } catch (const Cancelled &) {
            return;
        }
        QMetaObject::invokeMethod(this, [this, made, progress] {
            if (progress != m_progress)
                return;
            m_made = made;
            m_progressTimer.stop();
            refresh();
        });
    });
}

void WorksheetDialog::timerEvent(QTimerEvent *event)
{
    event->timerId() == m_progressTimer.timerId() ? refresh() : FormDialog::timerEvent(event);
}

QImage WorksheetDialog::pictureIn(const QString &path)
{
    if (path.isEmpty())
        throw Refusal(tr("Choose a picture for the start and one for the goal."));
    if (!m_pictures.contains(path))
        m_pictures.insert(path, BookOrder::endPictureIn(path));
    return m_pictures[path];
}
