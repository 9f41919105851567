#include "ui/dialogs/rulesforms.h"

#include "core/play/options.h"
#include "ui/wording.h"

#include <QSpinBox>

RulesForm::RulesForm(Preferences &preferences, Game game)
    : m_setup(preferences.rulesFor(game))
{
    addSize();
    if (game == Game::Maze)
        addMazeRows(preferences);
    else
        addSnakeRows();
}

QSpinBox *RulesForm::addOption(const QString &label, const QString &key, const QString &suffix)
{
    const Option *option = findOption(key);
    const Value value{[=, this] { return option->get(m_setup); },
                      [=, this](int number) { option->set(m_setup, number); }};
    return addNumber(label, value, option->least, option->most, suffix);
}

void RulesForm::addSize()
{
    const QList<Preset> presets = presetsOf(m_setup.game);
    QStringList titles;
    for (const Preset preset : presets)
        titles << tr("%1 (%2)").arg(Wording::preset(preset), Wording::size(withPreset(preset)));
    const auto chosen = [=, this] {
        const std::optional<Preset> preset = presetOf(m_setup);
        return int(preset && !m_customChosen ? presets.indexOf(*preset) : presets.size());
    };
    const auto choose = [=, this](int index) {
        m_customChosen = index == presets.size();
        if (!m_customChosen)
            m_setup = withPreset(presets.at(index), m_setup);
    };
    addChoice(tr("&Size:"), {chosen, choose}, titles << tr("Custom"));

    for (QSpinBox *side :
         {addOption(tr("&Rows:"), "rows"), addOption(tr("&Columns:"), "columns")}) {
        if (m_setup.game == Game::Snake)
            side->setRange(shortestSnakeSide, longestSnakeSide);
    }
}

void RulesForm::addMazeRows(Preferences &preferences)
{
    addNumber(tr("&Ball speed:"), Value::of(preferences.look.ballSpeed), ballSpeedSetting.least,
              ballSpeedSetting.most, tr(" cells a second"));
}

void RulesForm::addSnakeRows()
{
    addOption(tr("Snake sp&eed:"), "step", tr(" ms a step"))->setSingleStep(10);
    addOption(tr("&Points to win:"), "goal")->setSpecialValueText(tr("Fill the board"));
}
