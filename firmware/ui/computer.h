// The dialogue of the game against the computer.
#pragma once

#include "prompt.h"

Prompt computer_start(void);
// For PROMPT_MARK and PROMPT_MOVE: the question, and one line on how to answer it.
void computer_ask(Prompt prompt);
void computer_explain(Prompt prompt);
Prompt computer_answer_mark(const char *text);
Prompt computer_answer_move(const char *text);
