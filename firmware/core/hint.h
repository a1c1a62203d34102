// The hint: what each free cell leads to, and which one to try.
#pragma once

#include "game.h"

// Copies the game's board to `outcomes` with 'W', 'D' or 'L' in each free cell, and returns the
// cell to try. Once the game has ended it returns BOARD_NO_CELL and writes nothing.
uint8_t hint_work_out(const Game *game, Board *outcomes);
