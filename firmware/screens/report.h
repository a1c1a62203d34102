// The state report: where things stand, as one line of JSON for programs (docs/programs.md).
#pragma once

#include "prompt.h"

// It changes nothing.
void report_print(Prompt prompt);
