// The computer's move at each level.
#include "opponent.h"

#include "random.h"
#include "solver.h"
#include "vanishing.h"

// Each turn has its own stretch of the random sequence, so no state is carried between moves.
#define TURN_STRIDE 0x3C6BU

Places opponent_choices(const Game *game) {
    const Opponent level = game->setup.opponent;
    if (level == OPPONENT_HUMAN || game_status(game) != GAME_GOES_ON) {
        return PLACES_NONE;
    }
    // Easy is the same under both sets of rules.
    if (game->rules == RULES_VANISHING && level != OPPONENT_EASY) {
        return vanishing_best_places(game, level == OPPONENT_MEDIUM ? DEPTH_REPLY : DEPTH_ALL,
                                     NULL);
    }
    const Position position = position_of(&game->board, game_mover(game));
    if (level == OPPONENT_UNBEATABLE) {
        return solver_best_places(position);
    }
    const Places urgent = level == OPPONENT_MEDIUM ? solver_urgent_places(position) : PLACES_NONE;
    return urgent ? urgent : position_free(position);
}

uint8_t opponent_choose(const Game *game) {
    Places choices = opponent_choices(game);
    if (choices == 0) {
        return BOARD_NO_CELL;
    }
    uint8_t count = 0;
    for (Places rest = choices; rest; rest = position_without_lowest(rest)) {
        count++;
    }
    Random random = {(uint16_t)(game->setup.seed + game_plays(game) * TURN_STRIDE)};
    const uint8_t chosen = random_position(&random, count);
    for (uint8_t passed = 0; passed < chosen; passed++) {
        choices = position_without_lowest(choices);
    }
    return position_first_cell(choices);
}
