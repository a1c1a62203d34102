// The hint: what each free cell leads to, and which one to try.
#include "hint.h"

#include "flash.h"
#include "solver.h"
#include "vanishing.h"

// By the outcome for the other side, once the cell is taken.
static const FLASH char LETTERS[] = {
    [OUTCOME_LOSS] = 'W',
    [OUTCOME_DRAW] = 'D',
    [OUTCOME_WIN] = 'L',
};

uint8_t hint_work_out(const Game *game, Board *outcomes) {
    if (game_status(game) != GAME_GOES_ON) {
        return BOARD_NO_CELL;
    }
    *outcomes = game->board;
    if (game->rules == RULES_VANISHING) {
        return position_first_cell(vanishing_best_places(game, DEPTH_ALL, outcomes));
    }
    const Position position = position_of(&game->board, game_mover(game));
    const Places wins = position_completing(position.mine);
    for (Places rest = position_free(position); rest; rest = position_without_lowest(rest)) {
        const Places place = position_lowest(rest);
        const Outcome theirs =
            wins & place ? OUTCOME_LOSS : solver_outcome(position_after(position, place));
        outcomes->cells[position_first_cell(place)] = LETTERS[theirs];
    }
    return position_first_cell(solver_best_places(position));
}
