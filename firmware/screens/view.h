// The current game as text: its board and the names of its cells, in that game's own numbering.
#pragma once

#include "../core/flash.h"
#include "../core/game.h"

// Puts the marks that vanish next in lower case.
void view_lower_fading_marks(Board *cells);
// These cells in the game's layout, its fading marks in lower case, and an empty line.
void view_print_grid(const Board *cells);
// An empty line, the title if the game has one, and the grid.
void view_print_board(void);
// The board as text and on the LEDs: as it stands, or as a person's move has just left it.
void view_show(void);
void view_show_move(void);
// The same after the computer's move, which the LEDs show after a pause.
void view_show_reply(const FLASH char *announcement);
// The first board, after a line on the rules if they are not the classic ones.
void view_show_new_game(void);
// Hands over the characters that name a cell: "22", or "1 1" for two players.
void view_spell_cell(uint8_t cell, void (*output)(char));
