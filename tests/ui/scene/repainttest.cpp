#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/windowrig.h"

#include <QScreen>

/// A frame repaints only what moved. These check that what it leaves on screen is right.
class RepaintTest : public QObject
{
    Q_OBJECT

    class PaintedArea : public QObject
    {
    public:
        bool eventFilter(QObject * /*watched*/, QEvent *event) override
        {
            if (event->type() == QEvent::Paint)
                region += static_cast<QPaintEvent *>(event)->region();
            return false;
        }
        QRegion region;
    };

    static int differingPixels(const QImage &one, const QImage &other)
    {
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x)
                count += int(qAbs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 40);
        }
        return count;
    }

private slots:
    void init() { WindowRig::wipe(); }

    void smallRepaintsAddUpToTheWholePicture_data()
    {
        QTest::addColumn<QString>("code");
        for (const char *code : {"maze-15x22-loops60-fog-gems9-1", "maze-50x70-1",
                                 "snake-8x12-goal0-1", "snake-8x12-goal0-wrap-foods2-bonuses-1"})
            QTest::newRow(code) << code;
    }

    void smallRepaintsAddUpToTheWholePicture()
    {
        QFETCH(QString, code);
        WindowRig rig(code);
        Random random(1, Random::Stream::Walls);
        PaintedArea painted;
        for (int frame = 0; frame < 900; ++frame) {
            if (frame == 899)
                rig.view().viewport()->installEventFilter(&painted);
            rig.tap(rig.match().ball() ? Direction(random.below(4)) : tourDirection(rig.match()));
            rig.pass(48);
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        }
        int area = 0;
        for (const QRect &rect : painted.region)
            area += rect.width() * rect.height();
        QVERIFY(area > 0 && area < rig.view().width() * rig.view().height() / 3);

        const QImage onScreen = rig.window.screen()->grabWindow(rig.window.winId()).toImage();
        const QImage whole = rig.window.grab().toImage();
        QCOMPARE(onScreen.size(), whole.size());
        QCOMPARE(differingPixels(onScreen, whole), 0);
    }
};

MEANDER_SUITE(RepaintTest)
#include "repainttest.moc"
