// The computer's move at each level.
#pragma once

#include "game.h"
#include "position.h"

// The places among which the game's computer picks; none if it has no computer or has ended.
Places opponent_choices(const Game *game);

// The cell that the game's computer plays. It depends only on the seed,
// the level and the moves, and never changes between releases. BOARD_NO_CELL if the game has no
// computer or has ended.
uint8_t opponent_choose(const Game *game);
