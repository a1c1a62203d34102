// A game's turns, its end, and undo.
#include "../../firmware/core/opponent.h"
#include "../support/check.h"
#include "../support/games.h"

static const GameSetup TWO_PEOPLE = {.opponent = OPPONENT_HUMAN, .player_mark = MARK_X};
static const GameSetup COMPUTER_STARTS = {
    .opponent = OPPONENT_EASY, .player_mark = MARK_X, .computer_first = true};

TEST(a_bad_setup_is_refused_and_changes_nothing) {
    static const GameSetup BAD[] = {
        {.opponent = OPPONENT_COUNT, .player_mark = MARK_X},
        {.opponent = OPPONENT_EASY, .player_mark = 'x'},
        {.opponent = OPPONENT_HUMAN, .player_mark = MARK_X, .computer_first = true},
    };
    FOR_EACH(setup, BAD) {
        Game game = game_after(RULES_CLASSIC, TWO_PEOPLE, "4");
        assert_false(game_start(&game, setup));
        assert_memory_equal(game.board.cells, "    X    ", BOARD_CELLS);
        assert_int_equal(game_mover(&game), MARK_O);
    }
}

TEST(the_result_is_told_from_the_players_side) {
    Game game = game_after(RULES_CLASSIC, TWO_PEOPLE, "03142");
    assert_int_equal(game_status(&game), GAME_PLAYER_WON);
    game = game_after(RULES_CLASSIC, COMPUTER_STARTS, "03142");
    assert_int_equal(game_status(&game), GAME_OPPONENT_WON);
    assert_int_equal(game_last_mover(&game), MARK_O);
    game = game_after(RULES_CLASSIC, TWO_PEOPLE, "034258716");
    assert_int_equal(game_status(&game), GAME_TIED);
}

TEST(a_refused_move_changes_nothing) {
    Game game = game_after(RULES_CLASSIC, TWO_PEOPLE, "0314");
    assert_int_equal(game_play(&game, 9), MOVE_BAD_CELL);
    assert_int_equal(game_play(&game, 4), MOVE_TAKEN);
    assert_int_equal(game_play(&game, 2), MOVE_PLAYED);
    assert_int_equal(game_play(&game, 5), MOVE_GAME_OVER);
    assert_false(game_undo(&game));
    assert_memory_equal(game.board.cells, "XXXOO    ", BOARD_CELLS);
    assert_memory_equal(game.moves, "\0\3\1\4\2\0", 6);
}

TEST(a_game_with_no_move_has_no_last_cell) {
    Game game = game_after(RULES_CLASSIC, TWO_PEOPLE, "4");
    assert_int_equal(game_last_cell(&game), 4);
    assert_true(game_undo(&game));
    assert_int_equal(game_last_cell(&game), BOARD_NO_CELL);
}

TEST(a_game_that_has_ended_has_no_reply) {
    for (Rules rules = RULES_CLASSIC; rules < RULES_COUNT; rules++) {
        for (Opponent level = OPPONENT_EASY; level < OPPONENT_COUNT; level++) {
            const GameSetup setup = {.opponent = level, .player_mark = MARK_X};
            const Game game = game_after(rules, setup, "03142");
            assert_int_equal(opponent_choose(&game), BOARD_NO_CELL);
        }
    }
}

TEST(undo_goes_back_to_a_persons_turn) {
    Game game = game_after(RULES_CLASSIC, COMPUTER_STARTS, "0123");
    assert_true(game_undo(&game));
    assert_memory_equal(game.board.cells, "OXO      ", BOARD_CELLS);
    assert_true(game_undo(&game));
    assert_false(game_undo(&game));
    assert_memory_equal(game.board.cells, "O        ", BOARD_CELLS);
    assert_int_equal(board_turns(&game.board), 1);
}
