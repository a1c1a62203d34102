// What both games share: the game in hand, its seed, saving it, and showing it.
#pragma once

#include "../core/game.h"
#include "picture.h"
#include "prompt.h"

extern Game session_game;

void session_init(void);
// Call at each input: its timing goes into the seed of later games.
void session_stir_seed(void);
// Every game from now until the next reset has this seed.
void session_fix_seed(uint16_t seed);

// Replaces the game in hand.
void session_start(Opponent opponent, char player_mark, bool computer_first);
// Call once after each change to the game. If it has ended, it is counted in the same record.
void session_commit(void);

// Prints a board with the game's numbering, and an empty line after it.
void session_print_board(const Board *board);
// The game's board, on the serial line and with this sign on the LEDs.
void session_show_with_sign(Sign sign, uint8_t cell);
void session_show(void);
// Hands over the characters that name a cell in this game: "22", or "1 1" for two players.
void session_spell_cell(uint8_t cell, void (*output)(char));
Prompt session_move_prompt(void);
