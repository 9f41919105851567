#pragma once

#include "ui/dialogs/formdialog.h"
#include "ui/paper/worksheet.h"

class PagePreview;

/// A book of mazes with answers, to print or to save.
class WorksheetDialog : public FormDialog
{
    Q_OBJECT

public:
    WorksheetDialog(int wallPercent, QWidget *parent);

    const Worksheet &sheet() const { return m_sheet; }

protected:
    QString showResult() override;

private:
    WorksheetDialog(PagePreview *preview, int wallPercent, QWidget *parent);
    void addLevel();

    PagePreview *m_preview;
    Worksheet m_sheet;
    Setup m_first;
    int m_count = 12;
    int m_level = 1;
    bool m_growing = false;
};
