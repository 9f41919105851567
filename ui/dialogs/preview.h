#pragma once

#include "ui/scene/boardview.h"

/// A small game, part played, that shows what a setup and a look will be like.
class Preview : public BoardView
{
    Q_OBJECT

public:
    Preview();

    void showGame(const Setup &rules, const Look &look);

private:
    std::unique_ptr<Match> m_match;
};
