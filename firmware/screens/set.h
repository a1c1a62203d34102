// The command `set`: changes one setting, and starts a game again if nobody has moved in it.
#pragma once

#include "prompt.h"

void set_run(Prompt prompt, const char *argument);
