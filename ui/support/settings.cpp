#include "ui/support/settings.h"

#include <QCoreApplication>
#include <QFileDevice>
#include <QJsonDocument>
#include <QJsonObject>

namespace {

bool readJsonSettings(QIODevice &device, QSettings::SettingsMap &map)
{
    // A damaged file reads as an empty one, and the next change replaces it.
    constexpr qint64 mostBytes = 1'000'000;
    map = QJsonDocument::fromJson(device.read(mostBytes)).object().toVariantMap();
    return true;
}

bool writeJsonSettings(QIODevice &device, const QSettings::SettingsMap &map)
{
    const QByteArray json = QJsonDocument(QJsonObject::fromVariantMap(map)).toJson();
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
