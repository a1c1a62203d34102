// All that is meant to survive a reset, taken from the running firmware.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Plain numbers with no padding, so that two can be compared as bytes.
typedef struct {
    uint16_t level, computer_starts, one_colour, rules;
    uint16_t tallies[2][4][3];
    // All zero unless there is an unfinished game.
    uint16_t opponent, player_mark, computer_first, seed, game_rules, is_series, same_starter_next,
        plays, moves[10];
} Snapshot;

Snapshot snapshot_take(void);
bool snapshot_matches(const Snapshot *expected);
// The same, but a mismatch prints what was expected and what came.
bool snapshot_compare(const Snapshot *expected);
uint32_t snapshot_games_counted(void);
