#include "core/maze/seed.h"

#include "core/refusal.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QtEndian>

#include <algorithm>
#include <limits>

Seed::Seed(quint64 number)
    : m_number(number)
{
}

Seed Seed::fromText(const QString &typed)
{
    // Folding can undo the normal form, and a stored word must read back as itself.
    constexpr auto form = QString::NormalizationForm_KC;
    const QString text = typed.normalized(form).toCaseFolded().normalized(form).trimmed();
    if (text.isEmpty())
        throw Refusal(Refusal::tr("The seed is empty. Give a number or a word."));
    if (text.size() > longestWord)
        throw Refusal(Refusal::tr("A seed has at most %1 characters.").arg(longestWord));

    if (std::all_of(text.begin(), text.end(), [](QChar c) { return c >= u'0' && c <= u'9'; })) {
        bool fits = false;
        const quint64 number = text.toULongLong(&fits);
        if (!fits) {
            throw Refusal(Refusal::tr("A seed that is a number is at most %1.")
                              .arg(std::numeric_limits<quint64>::max()));
        }
        return Seed(number);
    }

    const QByteArray hash = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    Seed seed(qFromBigEndian<quint64>(hash.constData()));
    seed.m_word = text;
    return seed;
}

Seed Seed::fresh()
{
    return Seed(QRandomGenerator::global()->bounded(1, 10'000'000));
}

QString Seed::text() const
{
    return m_word.isEmpty() ? QString::number(m_number) : m_word;
}
