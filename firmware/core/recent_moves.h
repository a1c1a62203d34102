// A position under the vanishing rules: the last six moves, which are the marks on the board.
#pragma once

#include "position.h"

// The marks by age, seen from the side to move.
enum { THEIR_NEWEST, MY_NEWEST, THEIR_MIDDLE, MY_MIDDLE, THEIR_OLDEST, MY_OLDEST, RECENT_COUNT };

typedef struct {
    Places marks[RECENT_COUNT]; // one place each, or none early in the game
    Places free;
} RecentMoves;

// What a position's eight turned and mirrored views have in common.
typedef struct {
    uint8_t group; // from the two newest marks
    uint16_t rest; // from the four others, an octal digit each
} RecentKey;
// A corner or an edge and then any cell or none; or the centre and then a corner, an edge or none.
enum { RECENT_GROUP_COUNT = 2 * (BOARD_CELLS + 1) + 3 };

// From at least the last six cells, or all, in the order in which they were played.
void recent_of(RecentMoves *recent, const uint8_t *cells, uint8_t count);
// The mover takes a free place, and it is the other side's turn. `next` may be `recent` itself.
void recent_after(RecentMoves *next, const RecentMoves *recent, Places place);

// The free place, if any, that wins at once.
Places recent_winning(const RecentMoves *recent);
// The free places after which the other side cannot win at once: all, one or none.
Places recent_safe(const RecentMoves *recent);
// For a position with at least one mark.
RecentKey recent_key(const RecentMoves *recent);
