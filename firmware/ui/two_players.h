// The dialogue of the game for two players.
#pragma once

#include "prompt.h"

Prompt two_players_start(void);
// For PROMPT_ROW, PROMPT_COLUMN and PROMPT_AGAIN.
void two_players_ask(Prompt prompt);
Prompt two_players_answer_move(Prompt prompt, const char *text);
Prompt two_players_answer_again(const char *text);
Prompt two_players_leave(void);
