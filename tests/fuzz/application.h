#pragma once

#include "tests/support/sandbox.h"

#include <QGuiApplication>

/// libFuzzer calls this once. Fonts and settings need an application.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const Sandbox sandbox;
    static const QGuiApplication application(*argc, *argv);
    return 0;
}
