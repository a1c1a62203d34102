// Everything that survives a reset, as the firmware holds it. The stored bytes are another matter.
#pragma once

#include "../core/game.h"

// The level is an Opponent, but never OPPONENT_HUMAN. Every other setting is 0, its default, or 1.
// Their order here is their order in EEPROM, so a new one goes at the end.
typedef enum {
    SETTING_LEVEL,
    SETTING_COMPUTER_FIRST,
    SETTING_ONE_COLOUR,
    SETTING_RULES,
    SETTING_COUNT
} Setting;

// A game, and its place in a series.
typedef struct {
    Game game;
    bool is_series;
    bool same_starter_next; // the first move does not alternate for the next game
} Match;

typedef struct {
    uint8_t settings[SETTING_COUNT];
    Match match; // kept only while its game is unfinished
    uint16_t tallies[RULES_COUNT][OPPONENT_COUNT][GAME_RESULT_COUNT];
} Saved;
