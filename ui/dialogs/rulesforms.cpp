#include "ui/dialogs/rulesforms.h"

#include "core/play/options.h"
#include "ui/widgets/labels.h"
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

void RulesForm::addAlgorithm()
{
    QStringList names;
    for (int algorithm = 0; algorithm < algorithmKeys().size(); ++algorithm)
        names << Wording::algorithm(Algorithm(algorithm));
    addChoice(tr("&Algorithm:"), Value::of(m_setup.algorithm), names);
    QLabel *feel = noteLabel();
    feel->setAlignment(Qt::AlignTop);
    feel->setMinimumSize(25 * QFontInfo(font()).pixelSize(), 2 * fontMetrics().lineSpacing());
    addRow({}, feel);
    onRefresh([=, this] { feel->setText(Wording::feelOf(m_setup.algorithm)); });
    addOption(tr("&Loops:"), "loops", tr("% of dead ends"))->setSingleStep(5);
}

void RulesForm::addMazeRows(Preferences &preferences)
{
    addAlgorithm();
    addOption(tr("&Gems:"), "gems", tr(" to collect"))->setSpecialValueText(tr("None"));
    addSwitch(tr("&Fog: see only along corridors"), Value::of(m_setup.fog));
    addNumber(tr("&Ball speed:"), Value::of(preferences.look.ballSpeed), ballSpeedSetting.least,
              ballSpeedSetting.most, tr(" cells a second"));
    addSwitch(tr("A key runs to the next &junction"), Value::of(preferences.runsByDefault));
}

void RulesForm::addSnakeRows()
{
    addOption(tr("Snake sp&eed:"), "step", tr(" ms a step"))->setSingleStep(10);
    addOption(tr("&Points to win:"), "goal")->setSpecialValueText(tr("Fill the board"));
}
