#pragma once

#include "core/play/setup.h"
#include "ui/scene/look.h"

#include <QDialog>

/// The ways to play Snake, each with a picture and a line.
class ModesDialog : public QDialog
{
    Q_OBJECT

public:
    ModesDialog(const Setup &rules, const Look &look, QWidget *parent);

    const Setup &rules() const { return m_rules; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    Setup m_rules;
};
