#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

/// One run of the real program, with no display.
struct Run
{
    Run(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        process.waitForFinished(120'000);
        status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
        out = process.readAllStandardOutput();
        error = process.readAllStandardError();
    }
    explicit Run(const QString &line, const QString &file = {})
        : Run(MEANDER_PROGRAM, file.isEmpty() ? line.split(u' ') : line.split(u' ') << file)
    {
    }

    /// The script knows the program as "$0".
    static Run inShell(const QString &script)
    {
        return {"sh", QStringList{"-c", script, MEANDER_PROGRAM}};
    }

    QJsonDocument json() const { return QJsonDocument::fromJson(out); }

    int status = 0;
    QByteArray out;
    QString error;
};
