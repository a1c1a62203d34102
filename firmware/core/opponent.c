// The computer's move at each level.
#include "opponent.h"

#include "random.h"
#include "solver.h"

// Each turn has its own stretch of the random sequence, so no state is carried between moves.
#define TURN_STRIDE 0x3C6BU

Places opponent_choices(Position position, Opponent level) {
    if (level == OPPONENT_UNBEATABLE) {
        return solver_best_places(position);
    }
    if (level == OPPONENT_MEDIUM) {
        const Places urgent = solver_urgent_places(position);
        if (urgent) {
            return urgent;
        }
    } else if (level != OPPONENT_EASY) {
        return 0;
    }
    return position_free(position);
}

uint8_t opponent_choose(const Game *game) {
    const Position position = position_of(&game->board, game_mover(game));
    Places choices = opponent_choices(position, game->setup.opponent);
    if (choices == 0) {
        return BOARD_NO_CELL;
    }
    uint8_t count = 0;
    for (Places rest = choices; rest; rest &= (Places)(rest - 1)) {
        count++;
    }
    Random random = {(uint16_t)(game->setup.seed + board_turns(&game->board) * TURN_STRIDE)};
    for (uint8_t skip = random_position(&random, count); skip > 0; skip--) {
        choices &= (Places)(choices - 1);
    }
    return position_first_cell(choices);
}
