#pragma once

#include "core/maze/reading/sketch.h"

/// Reads line art or a block grid. Throws a Refusal that names the line and the cause.
Sketch readMazeText(const QByteArray &bytes);
