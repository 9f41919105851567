#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// Shows a message as plain text, and returns at once.
void showProblem(QWidget *window, const QString &problem, const QString &cause = {});

/// Runs the work and shows any Refusal. Returns false if it was refused or cancelled.
bool attempt(QWidget *window, const std::function<void()> &work);

/// Names stored games that cannot be read, each one once.
void reportDamagedGames(QWidget *window, QStringList messages);
