// Chooses the picture on the LED grid and keeps it moving.
#pragma once

#include "../core/game.h"
#include "picture.h"

void leds_show_cells(CellSet x_cells, CellSet o_cells);
// The marks, with a sign on one cell, or with the result once the game has ended.
void leds_show_game(const Game *game, Sign sign, uint8_t cell);
void leds_animate(uint16_t now_ms);
