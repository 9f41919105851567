#include "ui/settings/preferences.h"

#include "core/play/options.h"
#include "core/refusal.h"
#include "ui/settings/appearance.h"
#include "ui/support/settings.h"

namespace {

constexpr std::array lookNumbers{wallWidthSetting, cellSizeSetting, ballSpeedSetting};

QStringList schemeKeys()
{
    return {"light", "dark", "high-contrast"};
}

QString ruleKey(const Setup &setup, const Option &option)
{
    return findOption("game")->text(setup) + u'/' + option.key;
}

QString colourKey(int scheme, const ThemeColour &colour)
{
    return "colours-" + schemeKeys().at(scheme) + u'/' + colour.key;
}

void readRules(const Settings &settings, Setup &setup)
{
    for (const Option &option : allOptions().mid(1)) {
        if (!settings.contains(ruleKey(setup, option)))
            continue;
        try {
            Setup trial = setup;
            option.setText(trial, settings.value(ruleKey(setup, option)).toString());
            if (!checked(trial).daily)
                setup = trial;
        } catch (const Refusal &) {
            continue; // The default stands.
        }
    }
}

QString bindingKey(int binding)
{
    const QStringList commands{"pause", "undo", "mark", "hint", "autopilot", "fastForward"};
    const QStringList ways{"up", "right", "down", "left"};
    return "keys/"
           + (binding >= KeyMap::Pause
                  ? commands.at(binding - KeyMap::Pause)
                  : QString("player%1-%2").arg(binding / 4 + 1).arg(ways.at(binding % 4)));
}

QString keyText(const Key &key)
{
    return QString("%1 %2").arg(key.code).arg(key.position);
}

KeyMap readKeys(const Settings &settings)
{
    KeyMap keys;
    for (int binding = 0; binding < KeyMap::BindingCount; ++binding) {
        const QString text = settings.value(bindingKey(binding)).toString();
        const Key key{text.section(u' ', 0, 0).toInt(), text.section(u' ', 1).toUInt()};
        if (!key.isReserved())
            keys[binding] = key;
    }
    for (int binding = 0; binding < KeyMap::BindingCount; ++binding) {
        if (keys.clashFor(binding, keys[binding]))
            return {};
    }
    return keys;
}

/// Stores only what differs from the default, so that a better default reaches everyone else.
void put(Settings &settings, const QString &key, const QString &value, const QString &standard)
{
    if (value != standard)
        settings.setValue(key, value);
    else if (settings.contains(key))
        settings.remove(key);
}

} // namespace

Theme::Scheme Preferences::currentScheme() const
{
    return scheme ? *scheme : systemScheme();
}

Look Preferences::currentLook() const
{
    Look current = look;
    current.theme = themes.at(size_t(currentScheme()));
    return current;
}

Preferences Preferences::load()
{
    const Settings settings;
    Preferences preferences;
    readRules(settings, preferences.maze);
    readRules(settings, preferences.snake);

    for (const LookNumber &number : lookNumbers) {
        bool isNumber = false;
        const int value = settings.value(QString("look/") + number.key).toString().toInt(&isNumber);
        if (isNumber && value >= number.least && value <= number.most)
            preferences.look.*number.field = value;
    }
    if (const qsizetype index = schemeKeys().indexOf(settings.value("look/theme").toString());
        index >= 0)
        preferences.scheme = Theme::Scheme(index);
    for (int scheme = 0; scheme < Theme::schemeCount; ++scheme) {
        for (const ThemeColour &colour : themeColours) {
            if (const QColor value(settings.value(colourKey(scheme, colour)).toString());
                value.isValid())
                preferences.themes[scheme].*colour.field = value.rgb();
        }
    }
    if (const QString language = settings.value("language").toString();
        languages().contains(language))
        preferences.language = language;
    preferences.look.reducedMotion = settings.value("look/reducedMotion").toString() == "true";
    preferences.keys = readKeys(settings);
    preferences.runsByDefault = settings.value("keys/run").toString() == "true";
    return preferences;
}

void Preferences::save() const
{
    const Preferences standard;
    Settings settings;
    for (const Setup &setup : {maze, snake}) {
        for (const Option &option : allOptions().mid(1))
            put(settings, ruleKey(setup, option), option.text(setup),
                option.text(standard.rulesFor(setup.game)));
    }
    for (const LookNumber &number : lookNumbers) {
        put(settings, QString("look/") + number.key, QString::number(look.*number.field),
            QString::number(standard.look.*number.field));
    }
    put(settings, "look/theme", scheme ? schemeKeys().at(int(*scheme)) : QString(), {});
    for (int index = 0; index < Theme::schemeCount; ++index) {
        for (const ThemeColour &colour : themeColours) {
            put(settings, colourKey(index, colour), (themes[index].*colour.field).name(),
                (standard.themes[index].*colour.field).name());
        }
    }
    put(settings, "look/reducedMotion", look.reducedMotion ? "true" : "", {});
    put(settings, "language", language, {});
    for (int binding = 0; binding < KeyMap::BindingCount; ++binding)
        put(settings, bindingKey(binding), keyText(keys[binding]), keyText(standard.keys[binding]));
    put(settings, "keys/run", runsByDefault ? "true" : "", {});

    settings.sync();
    if (settings.status() == QSettings::AccessError)
        throw Refusal(Refusal::tr("Cannot write the preferences to %1.").arg(settings.fileName()));
}
