#include "core/play/gamecode.h"

#include "core/play/options.h"
#include "core/refusal.h"

#include <QRegularExpression>

namespace {

constexpr int longestCode = 300;
constexpr int optionsInHead = 3; // game, rows and columns

/// Undoes what chat programs and input methods do to a code.
QString tidiedCode(const QString &text)
{
    return text.left(longestCode + 1)
        .normalized(QString::NormalizationForm_KC)
        .toLower()
        .replace(u'×', u'x')
        .replace(u'–', u'-')
        .trimmed();
}

/// "fog", "loops20" or "huntandkill": no dash, as dashes part the words of a code.
QString wordFor(const Option &option, const Setup &setup)
{
    switch (option.kind) {
    case Option::Kind::Switch:
        return option.key;
    case Option::Kind::Choice:
        return option.text(setup).remove(u'-');
    case Option::Kind::Number:
        break;
    }
    return option.key + option.text(setup);
}

void applyWord(const QString &word, Setup &setup)
{
    for (const Option &option : allOptions().mid(optionsInHead)) {
        if (option.kind == Option::Kind::Number) {
            if (word.startsWith(option.key))
                return option.setText(setup, word.mid(option.key.size()));
            continue;
        }
        Setup trial = setup;
        for (int value = option.most; value >= option.least; --value) {
            option.set(trial, value);
            if (wordFor(option, trial) == word)
                return option.set(setup, value);
        }
    }
    throw Refusal(
        Refusal::tr("The game code has an unknown part, “%1”. A newer Meander may know it.")
            .arg(Refusal::excerpt(word)));
}

} // namespace

QString rulesKey(const Setup &setup)
{
    QStringList words{findOption("game")->text(setup),
                      QString("%1x%2").arg(setup.rows).arg(setup.columns)};
    for (const Option &option : allOptions().mid(optionsInHead)) {
        if (!option.hasDefault(setup))
            words << wordFor(option, setup);
    }
    if (setup.drawing)
        words << setup.drawing->fingerprint();
    return words.join(u'-');
}

QString gameCode(const Setup &setup)
{
    return setup.drawing ? QString()
                         : rulesKey(setup) + u'-' + QString::number(setup.seed.number());
}

bool isGameCode(const QString &text)
{
    static const QRegularExpression start(R"(^(maze|snake)-[0-9]+x[^./\\\n]*$)");
    return start.match(tidiedCode(text)).hasMatch();
}

QString findGameCode(const QString &line)
{
    static const QRegularExpression code("(maze|snake)-[0-9]+x[a-z0-9-]*");
    const QString text = tidiedCode(line);
    return line.size() > longestCode || text.contains(u'\n') ? QString()
                                                             : code.match(text).captured();
}

Setup setupFromCode(const QString &code)
{
    static const QRegularExpression form(
        "^([a-z]+)-([0-9]+)x([0-9]+)((?:-[a-z][a-z0-9]*)*)-([0-9]+)$");
    const QRegularExpressionMatch parts = form.match(tidiedCode(code));
    if (!parts.hasMatch() || code.size() > longestCode) {
        throw Refusal(Refusal::tr("“%1” is not a game code. One looks like maze-15x22-48213.")
                          .arg(Refusal::excerpt(code)));
    }

    Setup setup;
    for (int i = 0; i < optionsInHead; ++i)
        allOptions().at(i).setText(setup, parts.captured(i + 1));
    for (const QString &word : parts.captured(4).split(u'-', Qt::SkipEmptyParts))
        applyWord(word, setup);
    setup.seed = Seed::fromText(parts.captured(5));
    return checked(setup);
}
