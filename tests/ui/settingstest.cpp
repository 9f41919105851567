#include "ui/support/settings.h"

#include "core/files.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/windowrig.h"
#include "ui/support/memory.h"

#include <QMessageBox>
#include <QStringEncoder>

/// The file of preferences, when editors and other windows have a hand in it.
class SettingsTest : public QObject
{
    Q_OBJECT

    static QString beside(const QString &name)
    {
        return QFileInfo(Settings().fileName()).dir().filePath(name);
    }
    static QString kept(int number)
    {
        return beside(QString("preferences-damaged-%1.json").arg(number));
    }
    static void edit(const QByteArray &bytes) { writeFile(beside("preferences.json"), bytes); }

private slots:
    void init()
    {
        QDir(beside({})).removeRecursively();
        Memory::setPlayerName("Ann");
        WindowRig::wipe();
    }

    void aDamagedFileIsKeptAndNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("comma") << QByteArray("{\n\"a\": \"1\",\n\"b\": \"2\"\n\"c\": \"3\"\n}")
                               << "near line 4";
        QTest::newRow("array") << QByteArray("[1]") << "not a JSON object";
        QTest::newRow("large") << "{}" + QByteArray(megabyte, ' ') << "limit of 1 MB";
        QTest::newRow("Latin-1") << QByteArray("{\"a\": \"Zo\xeb\"}") << "not text";
        QTest::newRow("zeros") << QByteArray(64, 0) << "not text";
    }
    void aDamagedFileIsKeptAndNamed()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        writeFile(kept(1), "earlier");
        edit(bytes);
        WindowRig rig;
        const QString message = rig.takeMessage();
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, kept(2));
        rig.click("Hard");
        QCOMPARE(Preferences::load().maze.rows, 30);
        QCOMPARE(readFile(kept(1), 2), "earlier");
        QCOMPARE(readFile(kept(2), 2), bytes);
        QVERIFY(!rig.window.findChild<QMessageBox *>());
    }

    void damageUnderAnOpenWindowCostsNothing()
    {
        WindowRig rig;
        rig.click("Hard");
        Memory::setPlayerName("Bo");
        edit("{oops");
        rig.trigger(Command::New);
        VERIFY_CONTAINS(rig.takeMessage(), kept(1));
        QCOMPARE(readFile(kept(1), 1), "{oops");
        QCOMPARE(Preferences::load().maze.rows, 30);
        QCOMPARE(Memory::playerName(), "Bo");
    }

    void damageFoundOnClosingIsLeftForTheNextRunToTell()
    {
        {
            WindowRig rig;
            edit("{oops");
            rig.window.close();
        }
        VERIFY_CONTAINS(readFile(beside("preferences.json"), 1), kept(1));
        VERIFY_CONTAINS(WindowRig().takeMessage(), kept(1));
    }

    void aFileThatCannotBeOpenedIsNamedOnce()
    {
        // Unlike a permission, a folder in its place stops root too.
        const QString path = beside("preferences.json");
        QFile::remove(path);
        QVERIFY(QDir().mkpath(path));
        const QStringList told{Settings().takeDamage(), Settings().takeDamage()};
        QDir().rmdir(path);
        VERIFY_CONTAINS(told[0], path);
        QCOMPARE(told[1], QString());
    }

    void whatAnEditorSavesIsNotDamage()
    {
        const QString text = "{\r\n\"maze/rows\": 41,\r\n\"memory/name\": \"Zoë\"\r\n}\r\n";
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            edit(" \n");
            QVERIFY(Preferences::load() == Preferences());
            edit(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
            QCOMPARE(Preferences::load().maze.rows, 41);
            QCOMPARE(Memory::playerName(), "Zoë");
        }
        QVERIFY(!QFile::exists(kept(1)));
    }

    void valuesOfTheWrongKindGiveTheDefaults()
    {
        edit(R"({"maze/rows": [1], "keys/hint": "80 0", "snake/mode": 7, "maze/daily": "true",
                 "memory/recent": 5})");
        QVERIFY(Preferences::load() == Preferences());
        WindowRig rig;
        rig.click("Hard");
        QCOMPARE(Preferences::load().maze.rows, 30);
        QVERIFY(!QFile::exists(kept(1)));
    }

    void twoWindowsKeepEachOthersChanges()
    {
        WindowRig maze("maze-8x12-1");
        WindowRig snake("snake-16x24-1");
        snake.click("Classic");
        maze.click("Hard");
        QCOMPARE(Preferences::load().snake.rows, 40);
        QCOMPARE(Preferences::load().maze.rows, 30);
        maze.click("Medium");
        QCOMPARE(Preferences::load().maze.rows, 15);
    }

    void theLaterWindowWinsAKeyThatBothGaveAway()
    {
        Preferences first;
        first.keys[KeyMap::Hint] = {Qt::Key_G};
        first.saveChangesSince({});
        Preferences second;
        second.keys[KeyMap::Undo] = {Qt::Key_G};
        second.saveChangesSince({});
        QVERIFY(Preferences::load().keys == second.keys);
    }
};

MEANDER_SUITE(SettingsTest)
#include "settingstest.moc"
