#include "ui/settings/appearance.h"

#include <QApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QStyle>
#include <QToolTip>
#include <QTranslator>

Theme::Scheme systemScheme()
{
    // Qt 6.4 has no way to ask, so judge by the palette, and before ours replaces it.
    static const bool dark = QGuiApplication::palette().window().color().lightness() < 128;
    return dark ? Theme::Scheme::Dark : Theme::Scheme::Light;
}

void applyTheme(const Theme &theme)
{
    systemScheme();
    // The one style that obeys a palette on every platform.
    if (QApplication::style()->name() != "fusion")
        QApplication::setStyle("fusion");
    QApplication::setPalette(theme.palette());
    QToolTip::setPalette(theme.palette());
}

QStringList languages()
{
    QStringList names = QDir(":/i18n").entryList();
    return names.replaceInStrings("meander_", "").replaceInStrings(".qm", "");
}

void applyLanguage(const QString &language)
{
    static QString applied = "none";
    if (std::exchange(applied, language) == language)
        return;
    qDeleteAll(qApp->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));

    auto *ours = new QTranslator(qApp);
    const QLocale wanted = language.isEmpty() ? QLocale::system() : QLocale(language);
    if (ours->load(wanted, "meander", "_", ":/i18n") || ours->load(":/i18n/meander_en"))
        QCoreApplication::installTranslator(ours);

    // Qt's own buttons and dialogs speak whichever language we ended up with.
    const QLocale spoken(ours->language());
    auto *qts = new QTranslator(qApp);
    if (qts->load(spoken, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qts);
    QLocale::setDefault(spoken.language() == QLocale::system().language() ? QLocale::system()
                                                                          : spoken);
}
