#pragma once

#include "core/refusal.h"

#include <QTest>

/// A test class, by its name in lower case.
using SuiteRegistry = QMap<QString, std::unique_ptr<QObject> (*)()>;

inline SuiteRegistry &suites()
{
    static SuiteRegistry registry;
    return registry;
}

template<typename Suite>
bool registerSuite()
{
    suites().insert(QString(Suite::staticMetaObject.className()).toLower(),
                    []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
    return true;
}

#define MEANDER_SUITE(Suite)                                                                       \
    [[maybe_unused]] static const bool registered##Suite = registerSuite<Suite>();

/// The message that the work is refused with; empty if it is not.
template<typename Work>
QString refusalOf(Work work)
{
    try {
        work();
    } catch (const Refusal &refusal) {
        return refusal.message();
    }
    return {};
}

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString &whole = (text);                                                             \
        QVERIFY2(whole.contains(part), qPrintable("It is: " + whole));                             \
    } while (false)

#define VERIFY_REFUSED(expression, cause)                                                          \
    VERIFY_CONTAINS(refusalOf([&] { (void)(expression); }), cause)
