// The menu and its settings.
#pragma once

#include "prompt.h"

// Prints the menu, all but its question. `from` is the prompt that is being left, or none.
Prompt menu_open(Prompt from);
// Puts the menu's picture on the LEDs, and prints nothing.
Prompt menu_light(void);
