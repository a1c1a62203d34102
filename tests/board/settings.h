// Reads a real board's state, and changes its settings.
#pragma once

#include <stdbool.h>

typedef struct {
    char version[16]; // empty if the board gave no state
    bool has_unfinished_game;
    char set_lines[160]; // the `set` commands that give its settings, each with a line end
} BoardState;

BoardState settings_ask(void);
// Sends the lines one by one, and drops the answers.
void settings_type(const char *lines);
