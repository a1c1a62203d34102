// Perfect play without a search: wins and blocks are worked out, the rest is looked up.
#pragma once

#include "position.h"

// All of these take a position of a real game that nobody has won yet.

// The places that win at once, or else those that stop a win; none if neither side threatens.
Places solver_urgent_places(Position position);
// The urgent places, or else those that keep the outcome and most often beat a random player.
Places solver_best_places(Position position);
// For the mover, with best play on both sides.
Outcome solver_outcome(Position position);
