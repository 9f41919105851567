#pragma once

#include <QString>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <vector>

inline double medianOf(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

/// CPU time and the median, as both shrug off whatever else the machine is doing.
template<typename Work>
double medianCpuMs(int runs, Work work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        work();
        times.push_back(1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return medianOf(times);
}

inline void printRow(const QString &what, double value, const QString &target, const QString &unit,
                     bool met)
{
    std::printf("%-56s %10.2f %-6s target %-14s %s\n", qPrintable(what), value, qPrintable(unit),
                qPrintable(target), met ? "met" : "MISSED");
    std::fflush(stdout);
}

/// For a figure that must not exceed its target.
inline void printFigure(const QString &what, double value, double target, const QString &unit)
{
    printRow(what, value, QString::number(target), unit, value <= target);
}
