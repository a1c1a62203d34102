// The board as the solver sees it: sets of places that are cheap to turn, mirror and search.
#pragma once

#include "board.h"

// Bits 0 to 7 go clockwise round the rim and bit 8 is the centre:   0 1 2
// turning the board is then rotating one byte.                      7 8 3
//                                                                   6 5 4
typedef SET_OF_NINE{PLACES_NONE = 0, PLACES_CENTRE = 0x100, PLACES_ALL = 0x1FF} Places;

// "Mine" are the marks of the side to move.
typedef struct {
    Places mine, theirs;
} Position;

typedef enum { OUTCOME_LOSS, OUTCOME_DRAW, OUTCOME_WIN } Outcome;

// What a position's eight turned and mirrored views have in common, and which view it came from.
typedef struct {
    uint16_t key;
    uint8_t view;
} Canonical;

Position position_of(const Board *board, char mover);
// The board's cell for the lowest of these places; BOARD_NO_CELL if there is none.
uint8_t position_first_cell(Places places);

// The place of one of the board's cells.
Places position_place_of(uint8_t cell);

// Taking one away turns the lowest set bit off and the bits below it on, so the AND drops just it.
static inline Places position_without_lowest(Places places) {
    return (Places)(places & (places - 1U));
}

static inline Places position_lowest(Places places) {
    return (Places)(places ^ position_without_lowest(places));
}

// The number that exactly one place has in the picture above.
static inline uint8_t position_number_of(Places place) {
    uint8_t number = 0;
    for (uint16_t rest = place >> 1; rest; rest >>= 1) {
        number++;
    }
    return number;
}

static inline Places position_free(Position position) {
    return (Places)((position.mine | position.theirs) ^ PLACES_ALL);
}

// The mover takes a place, and it is the other side's turn.
static inline Position position_after(Position position, Places place) {
    return (Position){.mine = position.theirs, .theirs = (Places)(position.mine | place)};
}

// Every place, free or not, that has two of these marks in line with it.
Places position_completing(Places marks);

// Positions of a real game with two or more free places share a key only with their own views.
Canonical position_canonical(Position position);
// Carries places from that view back to the board as it lies.
Places position_from_view(Places places, uint8_t view);
