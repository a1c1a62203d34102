// Sets up a game of the core for a test.
#pragma once

#include "../../firmware/core/game.h"

// The cells are digits from 0 to 8, and each must be a legal move.
Game game_after(Rules rules, GameSetup setup, const char *cells);
