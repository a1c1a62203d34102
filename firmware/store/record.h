// Everything that survives a reset, laid out as it lies in EEPROM (docs/storage.md).
#pragma once

#include "../core/game.h"

enum { RECORD_VERSION = 1, RECORD_SIZE = 46 };

// Plain bytes rather than bool and enum, since what is read may hold any value.
typedef struct {
    uint8_t level; // an Opponent other than OPPONENT_HUMAN
    uint8_t computer_first;
    uint8_t one_colour;
} Settings;

typedef struct {
    uint8_t sequence;
    uint8_t version;
    Settings settings;
    uint8_t opponent;
    char player_mark;
    uint8_t computer_first;
    uint16_t seed;
    uint8_t move_count; // 0 when there is no unfinished game
    uint8_t moves[BOARD_CELLS];
    uint16_t tallies[OPPONENT_COUNT][GAME_GOES_ON]; // by Opponent, then by GameStatus
    uint16_t crc;
} Record;

void record_set_defaults(Record *record);
// Copies the game into the record, and makes the checksum match.
void record_seal(Record *record, const Game *game);
// Replays the record's game. False if the record is damaged, foreign or impossible.
bool record_open(const Record *record, Game *game);
