#pragma once

#include "core/play/setup.h"

#include <QStringList>

/// What the window remembers by itself from one run to the next.
namespace Memory {

QString playerName();
void setPlayerName(const QString &name);

Game lastGame();
void setLastGame(Game game);

QByteArray windowGeometry();
void setWindowGeometry(const QByteArray &geometry);

/// Latest first.
QStringList recentFiles();
void addRecentFile(const QString &path);
void clearRecentFiles();

/// True the first time only, so that a damaged file is not complained of at every launch.
bool isNews(const QString &message);

} // namespace Memory
