// The menu and its settings.
#pragma once

#include "../core/game.h"
#include "prompt.h"

// Everything before the prompt.
void menu_print(void);
// Lights the keys that can be pressed.
void menu_light(void);
// One line on how to answer.
void menu_explain(void);
Prompt menu_answer(const char *text);
void menu_print_opponent(Opponent opponent);
