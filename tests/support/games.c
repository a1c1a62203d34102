// Sets up a game of the core for a test.
#include "games.h"

#include "check.h"

Game game_after(Rules rules, GameSetup setup, const char *cells) {
    Game game = {0};
    assert_true(game_start_under(&game, &setup, rules));
    for (; *cells; cells++) {
        assert_int_equal(game_play(&game, (uint8_t)(*cells - '0')), MOVE_PLAYED);
    }
    return game;
}
