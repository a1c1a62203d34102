// The question "Play again?", which two players and a series share.
#pragma once

#include <stdbool.h>

#define AGAIN_HELP "Type y to play again or n for the menu. Keys 1-9 are y here, # is n.\n"
void again_ask(void);
bool again_is_yes(const char *line);
