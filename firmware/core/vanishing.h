// Perfect play with vanishing marks: forced blocks are followed, and the rest is looked up.
#pragma once

#include "game.h"
#include "position.h"

// How far ahead to look: to the other side's reply, or to the end of the game.
typedef enum { DEPTH_REPLY, DEPTH_ALL } SearchDepth;

// The quickest wins, or else the places that hold the draw, or else the slowest losses, as far as
// it sees. Unless it is NULL, `outcomes` gets 'W', 'D' or 'L' in each free cell. The places
// ignore the limit of GAME_MOST_PLAYS, but a result that would come after it is a 'D'.
Places vanishing_best_places(const Game *game, SearchDepth depth, Board *outcomes);
