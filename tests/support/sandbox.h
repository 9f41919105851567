#pragma once

#include "ui/support/settings.h"

#include <QCoreApplication>
#include <QTemporaryDir>

/// Made before the application. No display is then needed, and the games, preferences, speakers
/// and gamepads of whoever runs the program are out of reach.
class Sandbox
{
public:
    Sandbox()
    {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_PLATFORMTHEME", "");
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // Trying to launch one leaks in libdbus.
        qputenv("SDL_AUDIODRIVER", "none");               // There is no such driver.
        qputenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000"); // The virtual ones.
        qputenv("LC_ALL", "C.UTF-8");
        qputenv("LANGUAGE", "en");
        for (const char *folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
            qputenv(folder, m_home.path().toLocal8Bit());
        QSettings::setPath(Settings::jsonFormat(), QSettings::UserScope, m_home.path());
        QCoreApplication::setOrganizationName("meander-tests");
        QCoreApplication::setApplicationName("meander-tests-data");
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

private:
    QTemporaryDir m_home;
};
