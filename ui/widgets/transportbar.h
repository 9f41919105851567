#pragma once

#include <QWidget>

class QComboBox;
class QHBoxLayout;

/// The controls of something that is being watched: play, pause, step and speed.
class TransportBar : public QWidget
{
    Q_OBJECT

public:
    /// `middle` goes between the buttons and the speed.
    explicit TransportBar(QWidget *middle);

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
    QHBoxLayout *m_row;
    bool m_playing = false;
};
