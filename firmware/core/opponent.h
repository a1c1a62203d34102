// The computer's move at each level.
#pragma once

#include "game.h"
#include "position.h"

// The places among which the game's computer picks; none if the game has no computer.
Places opponent_choices(const Game *game);

// The cell that the game's computer plays in an unfinished position. It depends only on the seed,
// the level and the moves, and never changes between releases. BOARD_NO_CELL if the game has no
// computer or the board is full.
uint8_t opponent_choose(const Game *game);
