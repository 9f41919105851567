#pragma once

#include "core/refusal.h"
#include "ui/dialogs/formdialog.h"
#include "ui/dialogs/sheetchoices.h"

#include <QBasicTimer>
#include <QThreadPool>

class PagePreview;

/// A worksheet or a book of mazes with answers, to print or to save.
class WorksheetDialog : public FormDialog
{
    Q_OBJECT

public:
    WorksheetDialog(int wallPercent, QWidget *parent);
    ~WorksheetDialog() override;

    /// Whether the mazes that the controls ask for are still being made.
    bool isBusy() const { return m_wanted && !m_made; }
    const Worksheet &sheet() const { return m_sheet; }

signals:
    void saved(const QString &name);

protected:
    QString showResult() override;
    void timerEvent(QTimerEvent *event) override;

private:
    /// The mazes, or why there are none.
    using Made = std::variant<QList<GradedMaze>, Refusal>;

    WorksheetDialog(PagePreview *preview, int wallPercent, QWidget *parent);
    /// The condition for a control that a maze for each name has no use for.
    std::function<bool()> whileASet() const;
    void addMazesTab(Form &form);
    void addLevel(Form &form);
    void addKinds(Form &form);
    void addPageTab(Form &form);
    void addOwnPicture(Form &form, const QString &text, QString &path);
    void addBookTab(Form &form);
    /// On another thread, so that the controls stay alive.
    void startMaking(const BookOrder::Content &content);
    QImage pictureIn(const QString &path);

    PagePreview *m_preview;
    int m_wallPercent;
    SheetChoices m_choices = SheetChoices::recalled();
    bool m_gradesAreOwn = false;
    Worksheet m_sheet;
    QHash<QString, QImage> m_pictures;
    std::optional<BookOrder::Content> m_wanted;
    std::optional<Made> m_made;
    std::shared_ptr<Progress> m_progress;
    QBasicTimer m_progressTimer;
    QThreadPool m_maker;
};
