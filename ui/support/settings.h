#pragma once

#include <QSettings>

/// The application's QSettings, as JSON. Qt's own INI writer does not notice a full disk, and
/// replaces the file with an empty one.
class Settings : public QSettings
{
public:
    Settings();

    static Format jsonFormat();
};
