// The command `set`: changes one setting at any prompt, and leaves that prompt as it is.
#pragma once

#include "prompt.h"

void set_run(Prompt prompt, const char *argument);
