#pragma once

#include "core/setup/setup.h"
#include "ui/dialogs/formdialog.h"
#include "ui/render/look.h"

#include <QImage>

class Preview;

/// Makes a maze in the shape of a word, an outline or a picture.
class ShapeDialog : public FormDialog
{
    Q_OBJECT

public:
    ShapeDialog(const Look &look, QWidget *parent);

    const Setup &setup() const { return m_setup; }

protected:
    QString showResult() override;

private:
    enum class Source : quint8 { Word, Heart, Star, Circle, Picture };

    ShapeDialog(Preview *preview, const Look &look, QWidget *parent);
    static QStringList sourceNames();
    void addAlgorithm();
    void choosePicture();
    Drawing drawing() const;

    Preview *m_preview;
    Look m_look;
    Source m_source = Source::Word;
    QString m_word = tr("Hi");
    QImage m_picture;
    QString m_pictureName;
    int m_rows = 28;
    int m_tiling = Tiling::squares;
    Algorithm m_algorithm = Algorithm::Backtracker;
    Seed m_seed = Seed::fresh();
    Setup m_setup;
};
