#include "core/files.h"
#include "core/maze/mazetext.h"
#include "tests/support/games.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/windowrig.h"
#include "ui/dialogs/endsdialog.h"
#include "ui/dialogs/picturedialog.h"
#include "ui/dialogs/shapedialog.h"
#include "ui/paper/exporting.h"
#include "ui/paper/importing.h"
#include "ui/paper/pagepainter.h"
#include "ui/paper/picturemaze.h"
#include "ui/paper/shapes.h"
#include "ui/render/pixelspace.h"
#include "ui/support/job.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPrintPreviewDialog>
#include <QPrintPreviewWidget>
#include <QSvgRenderer>
#include <QTemporaryDir>

class PaperTest : public QObject
{
    Q_OBJECT

    /// Whether the picture has a wall exactly where the maze has, but for its two openings.
    static bool showsMaze(const QImage &picture, const Maze &maze)
    {
        const qreal cell = picture.width() / (maze.grid().columns() + 4.0);
        bool right = true;
        forEachCell(maze.grid().bounds(), [&](QPoint position) {
            const Cell here = maze.grid().cellAt(position);
            for (const Direction side : allDirections) {
                const bool opening = (here == maze.start && side == Direction::Left)
                                     || (here == maze.goals[0] && side == Direction::Right);
                const QPointF point =
                    (centreOf(position) + QPointF(2, 2) + QPointF(offsetOf(side)) / 2) * cell;
                right &= (qGray(picture.pixel(point.toPoint())) < 100)
                         == (maze.grid().hasWall(here, side) && !opening);
            }
        });
        return right;
    }

    static QImage blockPicture(const QStringList &rows)
    {
        QImage picture(int(rows[0].size()), int(rows.size()), QImage::Format_ARGB32);
        forEachCell(picture.rect(), [&](QPoint at) {
            picture.setPixel(at, rows[at.y()][at.x()] == u'#' ? 0xff202040 : 0);
        });
        return picture;
    }

    static QImage pagePicture(const Worksheet &sheet, int page)
    {
        QImage picture(sheet.bestLayout().fullRectPoints().size(), QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        PagePainter(sheet, sheet.bestLayout()).paint(painter, page);
        return picture;
    }

    static bool isRouteGrey(QRgb pixel) { return qGray(pixel) == 0x8c; }

    QTemporaryDir m_folder;

private slots:
    void init() { WindowRig::wipe(); }

    void picturesShowTheMazeWithItsOpenings()
    {
        const Maze maze = mazeOf(setupFromCode("maze-7x9-3"));
        for (const char *name : {"m.png", "m.svg"})
            QCOMPARE(
                Run("generate --rows 7 --columns 9 --seed 3 --solution -o", m_folder.filePath(name))
                    .error,
                "");
        QVERIFY(showsMaze(QImage(m_folder.filePath("m.png")), maze));
        const QImage picture(m_folder.filePath("m.png"));
        const Route route = *shortestRoute(maze);
        QPoint onRoute = maze.grid().position(maze.start);
        for (const Direction step : directionsOf(route)) {
            onRoute += offsetOf(step);
            QVERIFY(isRouteGrey(picture.pixel((onRoute + QPoint(2, 2)) * 32 + QPoint(16, 16))));
        }

        const QByteArray svg = readFile(m_folder.filePath("m.svg"), 1);
        QVERIFY(!svg.contains("style=\"") || svg.count("style=\"") == svg.count("font-style=\""));
        QVERIFY(svg.count("<path") <= 5); // Walls, border, route and two arrows
        QImage rendered(13 * 20, 11 * 20, QImage::Format_RGB32);
        QPainter painter(&rendered);
        QSvgRenderer(svg).render(&painter);
        QVERIFY(showsMaze(rendered, maze));
    }

    void gemsArePrintedAndFogIsNotLiftedForFree()
    {
        WindowRig rig("maze-8x12-fog-gems5-3");
        rig.trigger(Command::CopyPicture);
        const QImage picture = QGuiApplication::clipboard()->image();
        const Course &course = rig.match().ball()->course();
        for (const Cell gem : course.gems)
            QVERIFY(qGray(picture.pixel((course.maze.grid().position(gem) + QPoint(2, 2)) * 32
                                        + QPoint(16, 16)))
                    < 200);
        QVERIFY(!rig.match().outcome().ranked);
    }

    void aBookHasItsAnswersAtTheBack()
    {
        const QString path = m_folder.filePath("book.pdf");
        for (const auto &[options, pages] : {std::pair{"--count 30 --solution", 60},
                                             {"--count 7 --per-page 6 --solution --title <b>%2", 4},
                                             {"--seed 1", 1}}) {
            QCOMPARE(Run(QString("generate %1 -o").arg(options), path).status, 0);
            const QByteArray pdf = readFile(path, 9);
            QCOMPARE(pdf.count("/Type /Page\n"), pages);
            QVERIFY(!pdf.contains("/Subtype /Image"));
        }
    }

    void eachPageHasItsOwnMazes()
    {
        const Setup first = setupFromCode("maze-9x6-7");
        Worksheet book{Worksheet::series(first, 4), Worksheet::Answers::AtTheBack};
        book.perPage = 2;
        QCOMPARE(gameCode(book.mazes.last()), "maze-9x6-10");

        Worksheet otherStart = book;
        otherStart.mazes[0].seed = otherStart.mazes[1].seed = Seed(99);
        QVERIFY(pagePicture(otherStart, 0) != pagePicture(book, 0));
        QVERIFY(pagePicture(otherStart, 1) == pagePicture(book, 1));
    }

    void thePageTurnsToSuitTheMaze()
    {
        const auto orientationFor = [](const char *code) {
            return Worksheet{{setupFromCode(code)}}.bestLayout().orientation();
        };
        QCOMPARE(orientationFor("maze-10x30-1"), QPageLayout::Landscape);
        QCOMPARE(orientationFor("maze-30x10-1"), QPageLayout::Portrait);
    }

    void aRefusalNamesASizeThatFits()
    {
        for (const char *name : {"big.pdf", "big.png"}) {
            const Run run("generate --rows 3000 --columns 3000 -o", m_folder.filePath(name));
            QCOMPARE(run.status, 2);
            QVERIFY(!QFile::exists(m_folder.filePath(name)));
            const QRegularExpressionMatch most =
                QRegularExpression(R"(fits is (\d+) × (\d+))").match(run.error);
            QVERIFY2(most.hasMatch(), qPrintable(run.error));
            QCOMPARE(Run(QString("generate --rows %1 --columns 2 -o").arg(most.captured(1)),
                         m_folder.filePath(name))
                         .status,
                     0);
        }
    }

    void blockPicturesReadAtAnyWholeScale()
    {
        const QImage picture = blockPicture({"#.###", "#...#", "###.#", "#...#", "#.###"});
        for (const int scale : {1, 2, 7}) {
            const QImage scaled = picture.scaled(picture.size() * scale);
            for (const QImage &form : {scaled, scaled.copy(scaled.rect().adjusted(-3, -3, 3, 3))}) {
                QVERIFY(form.save(m_folder.filePath("blocks.png")));
                const Import imported = importFile(m_folder.filePath("blocks.png"));
                QCOMPARE(mazeToText(PictureMaze(imported.picture, {}).maze()),
                         "#S###\n#...#\n###.#\n#...#\n#G###\n");
            }
        }
        QCOMPARE(Run("solve --json --to 4,3", m_folder.filePath("blocks.png")).json()["moves"], 6);
        QImage grey(20, 20, QImage::Format_RGB32);
        grey.fill(0x707070);
        grey.setPixel(3, 3, 0xffffff);
        const bool hasLeptonica = !qEnvironmentVariableIsSet("MEANDER_WITHOUT_LEPTONICA");
        VERIFY_REFUSED(PictureMaze(grey, {}), hasLeptonica ? "The picture" : "without Leptonica");
        QVERIFY(QImage(16001, 2, QImage::Format_Mono).save(m_folder.filePath("wide.png")));
        VERIFY_REFUSED(importFile(m_folder.filePath("wide.png")), "at most 16000");
    }

    void croppingIsAdvisedOnlyWhereItCanHelp()
    {
        WindowRig rig;
        const PictureDialog dialog(blockPicture({"##", "##"}), {}, {}, &rig.window);
        Job::waitForAll();
        const QList<QLabel *> labels = dialog.findChildren<QLabel *>();
        const bool advises = std::ranges::any_of(
            labels, [](const QLabel *label) { return label->text().contains("Drag a box"); });
        QCOMPARE(advises, !qEnvironmentVariableIsSet("MEANDER_WITHOUT_LEPTONICA"));
    }

    void aMazeWithNoRouteOpensAndSaysSo()
    {
        writeFile(m_folder.filePath("shut.txt"), "S.#.\n..#G\n");
        const Run run("solve --json", m_folder.filePath("shut.txt"));
        QCOMPARE(run.status, 1);
        QVERIFY(run.json()["moves"].isNull());
        WindowRig rig;
        QVERIFY(rig.open(m_folder.filePath("shut.txt")));
        VERIFY_CONTAINS(rig.text(), "no route");
        rig.inDialog<EndsDialog>(Command::MoveEnds, [](QDialog &dialog) {
            auto *view = dialog.findChild<BoardView *>();
            for (const QPoint cell : {QPoint(1, 1), QPoint(0, 0)})
                QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                                  view->mapFromScene(centreOf(cell)));
            dialog.accept();
        });
        QCOMPARE(ballAt(rig.match()), QPoint(1, 1));
        QCOMPARE(rig.match().ball()->course().par, 2);
    }

    void aPastedMazePlaysAndABadOneCostsNothing()
    {
        WindowRig rig;
        QGuiApplication::clipboard()->setText("#####\nS # #\n# # E\n#   #\n#####\n");
        rig.trigger(Command::Paste);
        rig.tap(Direction::Right);
        QGuiApplication::clipboard()->setText("Dear Ann,\nhow are you?");
        rig.trigger(Command::Paste);
        VERIFY_CONTAINS(rig.takeMessage(), "Line 1");
        QCOMPARE(rig.match().outcome().moves, 1);
        rig.tapToExit();
        VERIFY_CONTAINS(rig.text(rig.card()), "7 moves · the shortest route");
    }

    void everyShapeIsSolvableAndTravelsInItsRecord()
    {
        const QImage islands = blockPicture({"##....##", "##....##", "........", "...##..."});
        for (const Maze &shape :
             {shapeOfWord("i j", 20), shapeOfOutline(Outline::Heart, 8),
              shapeOfOutline(Outline::Star, 31), shapeOfOutline(Outline::Circle, 12),
              shapeOfPicture(islands, 16)}) {
            const Match match(Setup::of(Drawing::ofShape(shape, "<b>x</b>")));
            QVERIFY(match.ball()->course().par
                    >= qMin(shape.grid().rows(), shape.grid().columns()) - 1);
            QVERIFY(reopened(solved(match)).ball()->course().maze == match.ball()->course().maze);
        }
        VERIFY_REFUSED(shapeOfPicture(blockPicture({"..", ".."}), 9), "no dark part");
    }

    void aNameBecomesAMazeThatIsCopiedAndPrinted()
    {
        WindowRig rig;
        rig.inDialog<ShapeDialog>(Command::Shape, [](QDialog &dialog) {
            QCOMPARE(qobject_cast<QComboBox *>(fieldFor(dialog, "Algorithm:"))->count(), 6);
            QTest::keyClicks(fieldFor(dialog, "Word:"), "../Ann");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        VERIFY_CONTAINS(rig.window.windowTitle(), "“../Ann”");
        rig.trigger(Command::CopyPicture);
        QVERIFY(QGuiApplication::clipboard()->image().width() > 500);
        rig.chooseFile(Command::Export, m_folder.filePath("ann.txt"));
        QVERIFY(mazeOf(importFile(m_folder.filePath("ann.txt")).record.setup)
                == rig.match().ball()->course().maze);
        int pages = 0;
        rig.inDialog<QPrintPreviewDialog>(Command::Print, [&](QDialog &dialog) {
            pages = dialog.findChild<QPrintPreviewWidget *>()->pageCount();
        });
        QCOMPARE(pages, 1);
    }
};

MEANDER_SUITE(PaperTest)
#include "papertest.moc"
