#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

/// One run of the real program, with no display.
struct Run
{
    explicit Run(const QStringList &arguments)
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        process.setProcessEnvironment(environment);
        process.start(MEANDER_PROGRAM, arguments);
        process.waitForFinished(120'000);
        status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
        out = process.readAllStandardOutput();
        error = process.readAllStandardError();
    }
    explicit Run(const QString &line, const QString &file = {})
        : Run(file.isEmpty() ? line.split(u' ') : line.split(u' ') << file)
    {
    }

    QJsonDocument json() const { return QJsonDocument::fromJson(out); }

    int status = 0;
    QByteArray out;
    QString error;
};
