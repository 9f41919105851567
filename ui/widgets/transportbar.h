#pragma once

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QSlider;
class QVBoxLayout;

/// The controls of something that is being watched: play, pause, step and speed.
class TransportBar : public QWidget
{
    Q_OBJECT

public:
    TransportBar();

    void setCaption(const QString &text);
    /// Puts a slider above the buttons.
    QSlider *addSlider();

    void addButton(QAction *action);

    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    /// 1 is the usual speed.
    qreal speed() const;

signals:
    void playingChanged(bool playing);
    void stepRequested();

private:
    QAction *m_playPause;
    QComboBox *m_speed;
    QLabel *m_caption;
    QVBoxLayout *m_column;
    QHBoxLayout *m_row;
    bool m_playing = false;
};
