#include "core/ball/arrowplan.h"
#include "tests/support/games.h"
#include "tests/support/recording.h"
#include "tests/support/suite.h"
#include "tests/support/windowrig.h"
#include "ui/dialogs/preferencesdialog.h"
#include "ui/support/sdl.h"
#include "ui/support/settings.h"

#include <QTabWidget>

class SoundTest : public QObject
{
    Q_OBJECT
    using Id = Sound::Id;
    using Wave = std::vector<float>;
    static constexpr int samplesPerMs = Sdl::Output::sampleRate / 1000;

    /// The window, and all that it has played.
    struct Listener : WindowRig
    {
        explicit Listener(const QString &code)
            : WindowRig(code)
        {
            connect(&window.soundtrack(), &Soundtrack::sounded, &lifetime,
                    [this](const Voice &voice) { voices << voice; });
        }

        QList<Voice> heard(Id sound) const
        {
            QList<Voice> those = voices;
            those.removeIf([=](const Voice &voice) { return voice.sound != sound; });
            return those;
        }
        qsizetype count(Id sound) const { return heard(sound).size(); }
        void move(Side side)
        {
            side == waiting ? tap(Qt::Key_Space) : tap(ArrowPlan(*match().ball()).keyFor(side));
            pass(700);
        }

        QList<Voice> voices;
        QObject lifetime;
    };

    static float peakOf(std::span<const float> wave)
    {
        float peak = 0;
        for (const float sample : wave)
            peak = qMax(peak, std::abs(sample));
        return peak;
    }

    /// A click is a sudden change of slope. A tone of 2 kHz at full scale has 0.07.
    static float sharpestBendOf(const Wave &wave)
    {
        float sharpest = 0;
        for (size_t i = 2; i < wave.size(); ++i)
            sharpest = qMax(sharpest, std::abs(wave[i] - 2 * wave[i - 1] + wave[i - 2]));
        return sharpest;
    }

    static void fill(Mixer &mixer, Wave &wave, int milliseconds)
    {
        for (Wave buffer(samplesPerMs); milliseconds > 0; --milliseconds) {
            mixer.fill(buffer);
            wave.insert(wave.end(), buffer.begin(), buffer.end());
        }
    }

private slots:
    void init() { WindowRig::wipe(); }

    void eachSoundIsShortAndNeitherClipsNorClicks()
    {
        for (const Sound &sound : Sound::all()) {
            Mixer mixer;
            mixer.add({sound.id, sound.id == Id::Eat ? 16 : 0});
            Wave wave;
            fill(mixer, wave, sound.lengthMs());
            QVERIFY2(sound.lengthMs() <= 1000, sound.name);
            QVERIFY2(peakOf(wave) > 0.08 && peakOf(wave) < 0.6, sound.name);
            QVERIFY2(peakOf(std::span(wave).first(8)) < 0.002, sound.name);
            QVERIFY2(peakOf(std::span(wave).last(8)) < 0.002, sound.name);
            QVERIFY2(sharpestBendOf(wave) < 0.05, sound.name);
            Wave after;
            fill(mixer, after, 5);
            QCOMPARE(peakOf(after), 0);
        }
    }

    void allSoundsAtOnceNeitherClipNorClick()
    {
        Mixer mixer;
        Wave wave;
        for (int round = 0; round < 3; ++round) {
            for (const Sound &sound : Sound::all())
                mixer.add({sound.id});
            fill(mixer, wave, 77);
        }
        fill(mixer, wave, 1000);
        QVERIFY(peakOf(wave) > 0.7 && peakOf(wave) < 0.98);
        QVERIFY(sharpestBendOf(wave) < 0.08);
        QCOMPARE(wave.back(), 0);
    }

    void theDeviceGetsTheWholeSoundAndClosesAfterASilence()
    {
        if (!Sdl::whatIsMissing().isEmpty())
            QSKIP("Needs SDL 2");
        Mixer mixer;
        mixer.add({Id::Bump});
        Wave expected;
        fill(mixer, expected, 100);

        const Recording recording;
        Speaker speaker(std::chrono::milliseconds(700));
        QCOMPARE(speaker.device(), Speaker::Device::Closed);
        for (int opening = 0; opening < 2; ++opening) {
            speaker.play({Id::Bump});
            QTRY_COMPARE(speaker.device(), Speaker::Device::Open);
            QTRY_COMPARE(speaker.device(), Speaker::Device::Closed);
            const Wave got = recording.samples();
            QVERIFY(std::search(got.begin(), got.end(), expected.begin(), expected.end())
                    != got.end());
        }
    }

    void aMissingDeviceIsNotTriedForEachSound()
    {
        if (!Sdl::whatIsMissing().isEmpty())
            QSKIP("Needs SDL 2");
        Speaker speaker;
        speaker.play({Id::Bump});
        QTRY_COMPARE(speaker.device(), Speaker::Device::Missing);
        const Recording recording;
        speaker.play({Id::Bump});
        QTest::qWait(50);
        QCOMPARE(speaker.device(), Speaker::Device::Missing);
        speaker.retry();
        speaker.play({Id::Bump});
        QTRY_COMPARE(speaker.device(), Speaker::Device::Open);
    }

    void aRunOfManyCellsMurmursAndWinsWhenTheBallArrives()
    {
        Listener rig("maze-15x22-1");
        rig.tap(Direction::Up);
        QCOMPARE(rig.count(Id::Bump), 1);
        const std::vector<Direction> route = routeFromBall(rig.match());
        QVERIFY(route.size() > 40);
        for (const Direction direction : route)
            rig.tap(direction);
        QCOMPARE(rig.phase(), Session::Phase::Over);
        QCOMPARE(rig.count(Id::Win), 0);
        rig.pass(3000);
        QCOMPARE(rig.count(Id::Win), 1);
        const QList<Voice> rolls = rig.heard(Id::Roll);
        QVERIFY(rolls.size() > 3 && rolls.size() < 12);
        QVERIFY(rolls.last().gain < 0.7 * rolls.first().gain);
    }

    void eachPieceSounds_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QList<Id>>("sounds");
        QTest::newRow("keys") << "maze-8x12-keys-1" << QList{Id::Key, Id::Door};
        QTest::newRow("portals") << "maze-8x12-portals-1" << QList{Id::Portal};
        QTest::newRow("minotaur") << "maze-8x8-minotaur-1" << QList{Id::Hoof};
    }

    void eachPieceSounds()
    {
        QFETCH(QString, code);
        QFETCH(QList<Id>, sounds);
        Listener rig(code);
        for (const Side side : wayToExit(rig.match()))
            rig.move(side);
        for (const Id sound : sounds + QList{Id::Roll, Id::Win})
            QVERIFY2(rig.count(sound) > 0, Sound::of(sound).name);
        QVERIFY(rig.count(Id::Door) <= rig.count(Id::Key));
    }

    void beingCaughtSounds()
    {
        Listener rig("maze-8x8-minotaur-1");
        Random random(1, Random::Stream::Food);
        for (int move = 0; move < 300 && !rig.match().ball()->walker().isCaught(); ++move) {
            rig.tap(Direction(random.below(4)));
            rig.pass(50);
        }
        rig.pass(2000);
        QCOMPARE(rig.count(Id::Caught), 1);
    }

    void mealsRiseAndACrashLoses()
    {
        Listener rig("snake-6x6-1");
        for (int step = 0; step < 200 && rig.match().outcome().score < 4; ++step) {
            rig.tap(tourDirection(rig.match()));
            rig.pass(150);
        }
        rig.pass(3000);
        const QList<Voice> meals = rig.heard(Id::Eat);
        QCOMPARE(meals.size(), rig.match().outcome().score);
        QCOMPARE(meals.first().raised, 0);
        QVERIFY(std::any_of(meals.begin(), meals.end(),
                            [](const Voice &meal) { return meal.raised > 0; }));
        QCOMPARE(rig.count(Id::Crash), 1);
        QCOMPARE(rig.count(Id::Lose), 1);
        QCOMPARE(rig.count(Id::Roll), 0);

        // A replay is silent.
        rig.voices.clear();
        rig.inDialog<QDialog>(Command::Watch, [](QDialog &) { QTest::qWait(300); });
        rig.pass(1000);
        QVERIFY(rig.voices.isEmpty());
    }

    void aCountdownCountsAndAPauseIsSilent()
    {
        Listener rig("snake-40x60-1");
        rig.tap(Direction::Right);
        rig.tap(Qt::Key_Space);
        rig.tap(Qt::Key_Space);
        rig.pass(1500);
        QCOMPARE(rig.count(Id::Count), 3);
        QCOMPARE(rig.count(Id::Go), 1);
        for (int press = 0; press < 3; ++press) {
            rig.tap(Qt::Key_Space);
            rig.pass(400);
        }
        QCOMPARE(rig.count(Id::Go), 1);
    }

    void aClearedLevelChimesOnce()
    {
        Listener rig("snake-16x24-journey-1");
        rig.trigger(Command::Autopilot);
        for (int second = 0; second < 120 && rig.match().snake()->level() == 1; ++second) {
            QCOMPARE(rig.count(Id::Cleared), 0);
            rig.pass(1000);
        }
        rig.pass(5000);
        QCOMPARE(rig.count(Id::Cleared), 1);
    }

    void fastForwardIsNoRattle()
    {
        Listener rig("snake-16x24-1");
        rig.trigger(Command::Autopilot);
        rig.trigger(Command::FastForward);
        rig.pass(4000);
        QVERIFY(rig.match().outcome().score > 8);
        QVERIFY(!rig.voices.isEmpty() && rig.voices.size() <= 5);
    }

    void aGhostIsSilent()
    {
        Listener rig("maze-8x12-1");
        rig.tapToExit();
        rig.click("Retry");
        QVERIFY(rig.window.session().ghost());
        rig.move(wayToExit(rig.match()).front());
        rig.voices.clear();
        rig.pass(5000);
        QVERIFY(rig.window.session().ghost()->outcome().isOver());
        QVERIFY(rig.voices.isEmpty());
    }

    void muteIsAKeyAndIsStored()
    {
        {
            Listener rig("maze-8x12-1");
            rig.tap(Qt::Key_M, Qt::ControlModifier);
            rig.move(wayToExit(rig.match()).front());
            QVERIFY(rig.voices.isEmpty());
        }
        Listener rig("maze-8x12-2");
        QVERIFY(rig.window.commands()[Command::Mute]->isChecked());
        rig.tap(Qt::Key_M, Qt::ControlModifier);
        rig.move(wayToExit(rig.match()).front());
        QCOMPARE(rig.count(Id::Roll), 1);
        QVERIFY(!Preferences::load().isMuted);
    }

    void theSliderGivesASampleAndIsStored()
    {
        Settings().setValue("sound/volume", "900");
        QCOMPARE(Preferences::load().volume, Preferences().volume);
        Listener rig("maze-8x12-1");
        const bool hasSdl = Sdl::whatIsMissing().isEmpty();
        rig.inDialog<PreferencesDialog>(Command::Preferences, [&](PreferencesDialog &dialog) {
            dialog.findChild<QTabWidget *>()->setCurrentIndex(4);
            QVERIFY(rig.voices.isEmpty());
            QCOMPARE(rig.text(&dialog).contains("need SDL 2"), !hasSdl);
            if (hasSdl)
                QTest::keyClick(fieldFor(dialog, "Volume:"), Qt::Key_End);
            dialog.accept();
        });
        if (!hasSdl)
            return;
        QCOMPARE(Preferences::load().volume, 100);
        QCOMPARE(rig.voices.size(), 1);
        QCOMPARE(rig.voices.first().gain, 1.0);
    }
};

MEANDER_SUITE(SoundTest)
#include "soundtest.moc"
