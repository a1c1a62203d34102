// Brings a stored game back from its moves, in any format, and refuses one that is impossible.
#include "replay.h"

bool replay_moves(Saved *saved, const uint8_t *moves, uint8_t count) {
    Game *game = &saved->match.game;
    for (uint8_t turn = 0; turn < count; turn++) {
        if (game_play(game, moves[turn]) != MOVE_PLAYED || !game_is_unfinished(game)) {
            return false;
        }
    }
    const uint8_t level = saved->settings[SETTING_LEVEL];
    return level != OPPONENT_HUMAN && level < OPPONENT_COUNT &&
           (game_plays(game) == 0 || !game_is_computers_turn(game));
}
