// Perfect play with vanishing marks: forced blocks are followed, and the rest is looked up.
//
// A "length" is the number of plays to the end with best play on both sides. An odd length is a win
// for the side to move, an even one a loss, and a draw has none.
#include "vanishing.h"

#include "recent_moves.h"
#include "vanishing_table.h"

enum { DRAWN = 0, WIN_AT_ONCE = 1, LOSS_AT_ONCE = 2 };

// For a position in which nobody can win at once and no move is forced.
static uint8_t look_up(const RecentMoves *recent) {
    const RecentKey key = recent_key(recent);
    uint16_t low = VANISHING_GROUPS[key.group];
    uint16_t high = VANISHING_GROUPS[key.group + 1];
    while (low < high) {
        const uint16_t middle = (uint16_t)(low + high) / 2;
        const VanishingRow row = VANISHING_TABLE[middle];
        if (row.key == key.rest) {
            return (uint8_t)(row.past_shortest + VANISHING_SHORTEST);
        }
        if (row.key < key.rest) {
            low = (uint16_t)(middle + 1);
        } else {
            high = middle;
        }
    }
    return DRAWN;
}

// The length if the mover takes this safe place, that play included.
static uint8_t length_with(const RecentMoves *start, Places place) {
    RecentMoves recent;
    recent_after(&recent, start, place);
    for (uint8_t plays = 1;; plays++) { // there are never more than six forced blocks in a row
        const Places safe = recent_safe(&recent);
        if (safe == PLACES_NONE) {
            return (uint8_t)(plays + LOSS_AT_ONCE);
        }
        if (safe == recent.free) {
            const uint8_t length = look_up(&recent);
            return length == DRAWN ? length : (uint8_t)(plays + length);
        }
        recent_after(&recent, &recent, safe);
    }
}

// Higher is better: quick wins, slow wins, draws, slow losses, quick losses.
static uint8_t rank_of(uint8_t length) {
    if (length == DRAWN) {
        return UINT8_MAX / 2;
    }
    return length % 2 == 1 ? (uint8_t)(UINT8_MAX - length) : length;
}

static char letter_of(uint8_t length, uint8_t plays_left) {
    if (length == DRAWN || length > plays_left) {
        return 'D';
    }
    return length % 2 == 1 ? 'W' : 'L';
}

Places vanishing_best_places(const Game *game, SearchDepth depth, Board *outcomes) {
    RecentMoves recent;
    recent_of(&recent, game->moves, game_remembered(game));
    const Places winning = recent_winning(&recent);
    const Places safe = recent_safe(&recent);
    const uint8_t plays_left = (uint8_t)(GAME_MOST_PLAYS - game_plays(game));
    Places best = PLACES_NONE;
    uint8_t best_rank = 0;
    for (Places rest = recent.free; rest; rest = position_without_lowest(rest)) {
        const Places place = position_lowest(rest);
        uint8_t length = DRAWN;
        if (place & winning) {
            length = WIN_AT_ONCE;
        } else if (!(place & safe)) {
            length = LOSS_AT_ONCE;
        } else if (depth == DEPTH_ALL) {
            length = length_with(&recent, place);
        }
        const uint8_t rank = rank_of(length);
        if (rank > best_rank) {
            best_rank = rank;
            best = place;
        } else if (rank == best_rank) {
            best |= place;
        }
        if (outcomes) {
            outcomes->cells[position_first_cell(place)] = letter_of(length, plays_left);
        }
    }
    return best;
}
