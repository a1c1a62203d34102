// The coach: what each free cell leads to, and which one to try.
#include "hint.h"

#include "flash.h"
#include "solver.h"

static const FLASH char LETTERS[] = {
    [OUTCOME_LOSS] = 'L', [OUTCOME_DRAW] = 'D', [OUTCOME_WIN] = 'W'};

uint8_t hint_work_out(const Game *game, Board *outcomes) {
    if (game_status(game) != GAME_GOES_ON) {
        return BOARD_NO_CELL;
    }
    *outcomes = game->board;
    const Position position = position_of(&game->board, game_mover(game));
    for (Places place = PLACES_CENTRE; place; place >>= 1) {
        if (position_free(position) & place) {
            outcomes->cells[position_first_cell(place)] = LETTERS[solver_outcome(position, place)];
        }
    }
    return position_first_cell(solver_best_places(position));
}
