#pragma once

#include <QJsonDocument>

// These write to standard output, and throw Refusal if it cannot take the bytes.
void print(const QByteArray &bytes);
void printLine(const QString &line);
void printJson(const QJsonDocument &document);

/// One line on standard error.
void printProblem(const QString &message);
