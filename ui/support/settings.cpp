#include "ui/support/settings.h"

#include "core/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

namespace {

/// Names the kept file until the player has been told, which may be in the next run.
constexpr QLatin1StringView damagedFileKey("memory/damagedFile");

struct SettingsHistory
{
    QVariantMap lastSound;
    QString untoldFile; ///< For when the disk has no room for damagedFileKey.
    bool wasShut = false;
};

SettingsHistory &settingsHistory()
{
    static SettingsHistory history;
    return history;
}

/// Takes any encoding that has a byte order mark, as editors write them. Throws Refusal.
QVariantMap parseSettings(QIODevice &device)
{
    if (device.size() > megabyte)
        throw tooLarge(1);
    const QByteArray bytes = device.read(megabyte);
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8));
    const QByteArray json = QString(decoder(bytes)).toUtf8();
    if (decoder.hasError() || json.contains('\0'))
        throw Refusal(Refusal::tr("The file holds bytes that are not text."));
    if (json.trimmed().isEmpty())
        return {};

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Refusal(Refusal::tr("There is a mistake, such as a missing comma, near line %1.")
                          .arg(json.left(error.offset).trimmed().count('\n') + 1));
    }
    if (!document.isObject())
        throw Refusal(Refusal::tr("The file is not a JSON object."));
    return document.object().toVariantMap();
}

QByteArray settingsToJson(const QVariantMap &map)
{
    return QJsonDocument(QJsonObject::fromVariantMap(map)).toJson();
}

QString freeNameForDamaged(const QString &path)
{
    for (int number = 1;; ++number) {
        const QFileInfo name(QFileInfo(path).dir(),
                             QString("preferences-damaged-%1.json").arg(number));
        if (!name.exists() && !name.isSymLink())
            return name.filePath();
    }
}

/// Returns the settings to go on with.
QVariantMap replaceDamaged(QFile &file)
{
    const QString path = file.fileName();
    const bool moved = file.rename(freeNameForDamaged(path));
    QVariantMap map = settingsHistory().lastSound;
    map[damagedFileKey] = settingsHistory().untoldFile = file.fileName();
    try {
        if (moved)
            writeFile(path, settingsToJson(map));
    } catch (const Refusal &) {
        return map; // The next change reports that the file cannot be written.
    }
    return map;
}

bool readJsonSettings(QIODevice &device, QVariantMap &map)
{
    try {
        map = settingsHistory().lastSound = parseSettings(device);
    } catch (const Refusal &) {
        map = replaceDamaged(static_cast<QFile &>(device));
    }
    return true;
}

bool writeJsonSettings(QIODevice &device, const QVariantMap &map)
{
    settingsHistory().lastSound = map;
    const QByteArray json = settingsToJson(map);
    return device.write(json) == json.size() && static_cast<QFileDevice &>(device).flush();
}

} // namespace

Settings::Settings()
    : QSettings(jsonFormat(), UserScope, QCoreApplication::organizationName(), "preferences")
{
    setFallbacksEnabled(false);
}

QSettings::Format Settings::jsonFormat()
{
    static const Format format = registerFormat("json", readJsonSettings, writeJsonSettings);
    return format;
}

QString Settings::takeDamage()
{
    // QSettings passes over such a file in silence.
    QFile file(fileName());
    const bool isShut = file.exists() && !file.open(QIODevice::ReadOnly);
    if (!std::exchange(settingsHistory().wasShut, isShut) && isShut)
        return cannotRead(file).message();
    QFile kept(value(damagedFileKey, std::exchange(settingsHistory().untoldFile, {})).toString());
    if (kept.fileName().isEmpty())
        return {};
    remove(damagedFileKey);
    try {
        // Read again, as the language was not yet known when the damage was found.
        if (QFileInfo(kept).isFile() && kept.open(QIODevice::ReadOnly))
            parseSettings(kept);
    } catch (const Refusal &refusal) {
        return refusal.message() + "\n\n"
               + Refusal::tr("The file is kept as %1.")
                     .arg(QDir::toNativeSeparators(kept.fileName()));
    }
    return {};
}
