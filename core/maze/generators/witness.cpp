#include "core/maze/generators/witness.h"

Witness::Witness(Progress &progress, int expectedEdits, std::vector<WallEdit> *edits)
    : m_progress(progress)
    , m_expectedEdits(expectedEdits)
    , m_edits(edits)
{
}

int Witness::see(WallEdit edit)
{
    if (m_editCount % stepsPerReport == 0)
        report();
    if (m_edits)
        m_edits->push_back(edit);
    const int interval = m_edits ? 1 : stepsPerReport;
    m_editCount += interval;
    return interval;
}

void Witness::report()
{
    m_progress.report(qMin(m_editCount, m_expectedEdits), m_expectedEdits);
}
