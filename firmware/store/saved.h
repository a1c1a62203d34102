// Everything that survives a reset, as the firmware holds it. The stored bytes are another matter.
#pragma once

#include "../core/game.h"

typedef struct {
    Opponent level; // never OPPONENT_HUMAN
    Rules rules;
    bool computer_first;
    bool one_colour;
} Settings;

// A game, and its place in a series.
typedef struct {
    Game game;
    bool is_series;
    bool same_starter_next; // the first move does not alternate for the next game
} Match;

typedef struct {
    Settings settings;
    Match match; // kept only while its game is unfinished
    uint16_t tallies[RULES_COUNT][OPPONENT_COUNT][GAME_RESULT_COUNT];
} Saved;
