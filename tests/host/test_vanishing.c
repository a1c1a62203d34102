// The vanishing rules, and the hint and the levels held against a plain solver in every position.
#include "../../firmware/core/hint.h"
#include "../../firmware/core/opponent.h"
#include "../support/check.h"
#include "../support/games.h"
#include "../support/reference.h"
#include "../support/reference_vanishing.h"

#define AGAINST(level) ((GameSetup){.opponent = (level), .player_mark = MARK_X})
#define NOBODY_WINS "0123458" // played round and round, these cells never make a line

TEST(unknown_rules_are_refused) {
    Game game = game_after(RULES_VANISHING, AGAINST(OPPONENT_HUMAN), "4");
    assert_false(game_start_under(&game, &game.setup, RULES_COUNT));
    assert_int_equal(game_plays(&game), 1);
}

TEST(the_oldest_mark_goes_before_a_line_is_looked_for) {
    Game game = game_after(RULES_VANISHING, AGAINST(OPPONENT_HUMAN), "0412");
    assert_int_equal(game_fading_cells(&game), 0);
    game = game_after(RULES_VANISHING, AGAINST(OPPONENT_HUMAN), "04176");
    assert_int_equal(game_fading_cells(&game), 1 << 0);
    game_play(&game, 5);
    assert_int_equal(game_fading_cells(&game), 1 << 0 | 1 << 4);
    assert_int_equal(game_play(&game, 0), MOVE_TAKEN);
    assert_int_equal(game_play(&game, 2), MOVE_PLAYED); // 0 1 2 would be a line
    assert_memory_equal(game.board.cells, " XX OOXO ", BOARD_CELLS);
    assert_int_equal(game_status(&game), GAME_GOES_ON);
    assert_int_equal(game_plays(&game), 7);
    assert_int_equal(board_turns(&game.board), 6);
}

TEST(nothing_fades_once_the_game_has_ended) {
    const Game game = game_after(RULES_VANISHING, AGAINST(OPPONENT_HUMAN), "03142");
    assert_int_equal(game_status(&game), GAME_PLAYER_WON);
    assert_int_equal(game_fading_cells(&game), 0);
}

TEST(the_hundredth_play_ties_unless_it_wins) {
    Game game = game_after(RULES_VANISHING, AGAINST(OPPONENT_HUMAN),
                           formatted("%.99s", repeated(NOBODY_WINS, 15)));
    assert_int_equal(game_status(&game), GAME_GOES_ON);
    game_play(&game, 1);
    assert_int_equal(game_status(&game), GAME_TIED);
    assert_int_equal(game_play(&game, 2), MOVE_GAME_OVER);

    game = game_after(RULES_VANISHING, AGAINST(OPPONENT_HUMAN), "");
    game_restart_after(&game, 94);
    for (const char *cell = "031485"; *cell; cell++) {
        game_play(&game, (uint8_t)(*cell - '0'));
    }
    assert_int_equal(game_plays(&game), 100);
    assert_int_equal(game_status(&game), GAME_OPPONENT_WON);
}

TEST(undo_brings_the_marks_back_as_far_as_is_remembered) {
    for (Opponent opponent = OPPONENT_HUMAN; opponent <= OPPONENT_EASY; opponent++) {
        const int stride = opponent == OPPONENT_HUMAN ? 1 : 2;
        for (int plays = 0; plays < 30; plays += stride) {
            Game game = game_after(RULES_VANISHING, AGAINST(opponent),
                                   formatted("%.*s", plays, repeated(NOBODY_WINS, 5)));
            while (game_undo(&game)) {
                const Game then =
                    game_after(RULES_VANISHING, AGAINST(opponent),
                               formatted("%.*s", game_plays(&game), repeated(NOBODY_WINS, 5)));
                assert_memory_equal(&game.board, &then.board, sizeof game.board);
                assert_int_equal(game_fading_cells(&game), game_fading_cells(&then));
                assert_int_equal((plays - game_plays(&game)) % stride, 0);
            }
            assert_int_equal(game_plays(&game), plays <= GAME_MEMORY ? 0 : plays - 4);
        }
    }
}

static void in_every_position(Opponent level, void (*check)(const Game *game)) {
    const GameSetup setup = {(uint16_t)random_below(65536), level,
                             random_below(2) ? MARK_X : MARK_O, random_below(2)};
    assert_int_equal(reference_each_vanishing_position(setup, check),
                     REFERENCE_VANISHING_POSITIONS);
}

static uint32_t wins, losses, draws, longest_win;

static void count_outcome(const Game *game) {
    const uint8_t length = reference_length(reference_position_of(game));
    ++*(length == 0 ? &draws : length % 2 ? &wins : &losses);
    longest_win = length % 2 && length > longest_win ? length : longest_win;
}

TEST(the_plain_solver_gives_the_known_counts) {
    in_every_position(OPPONENT_EASY, count_outcome);
    assert_int_equal(wins, 45709);
    assert_int_equal(losses, 13388);
    assert_int_equal(draws, 7585);
    assert_int_equal(longest_win, 17);
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        assert_int_equal(reference_length_with("", cell), cell % 2 ? 13 : 0);
    }
}

static void check_hint(const Game *game) {
    const char *position = reference_position_of(game);
    Board outcomes;
    const uint8_t suggested = hint_work_out(game, &outcomes);
    assert_true(reference_vanishing_choices(position, OPPONENT_UNBEATABLE) >> suggested & 1);
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        if (board_is_taken(&game->board, cell)) {
            assert_int_equal(outcomes.cells[cell], game->board.cells[cell]);
        } else {
            const uint8_t length = reference_length_with(position, cell);
            assert_int_equal(outcomes.cells[cell], length == 0 ? 'D' : length % 2 ? 'W' : 'L');
        }
    }
}

TEST(the_hint_agrees_with_the_plain_solver) {
    in_every_position(OPPONENT_EASY, check_hint);
}

static uint32_t digest;

static void check_choices(const Game *game) {
    const CellSet expected =
        reference_vanishing_choices(reference_position_of(game), game->setup.opponent);
    assert_int_equal(reference_cells_of(opponent_choices(game)), expected);
    assert_true(expected >> opponent_choose(game) & 1);
}

TEST(each_levels_choices_agree_with_the_plain_solver) {
    for (Opponent level = OPPONENT_EASY; level < OPPONENT_COUNT; level++) {
        in_every_position(level, check_choices);
    }
}

static void add_reply(const Game *game) {
    digest = digest * 31 + opponent_choose(game);
}

// Scripts rely on these replies. If the digest changes, mend the code and not the number.
TEST(no_position_ever_changes_its_reply) {
    for (Opponent level = OPPONENT_EASY; level < OPPONENT_COUNT; level++) {
        reference_each_vanishing_position((GameSetup){1100, level, MARK_X, false}, add_reply);
    }
    assert_int_equal(digest, 0x64477EB0);
}

// The same position, with so many plays still to come before the limit.
static Game with_plays_left(const Game *game, uint8_t plays_left) {
    const uint8_t marks = board_turns(&game->board);
    Game late = *game;
    game_restart_after(&late, (uint8_t)(GAME_MOST_PLAYS - plays_left - marks));
    for (uint8_t age = marks; age > 0; age--) {
        game_play(&late, game->moves[game_remembered(game) - age]);
    }
    return late;
}

static void check_late_hint(const Game *game) {
    const uint8_t plays_left = (uint8_t)(1 + random_below(18));
    const Game late = with_plays_left(game, plays_left);
    Board outcomes;
    Board early_outcomes;
    assert_int_equal(hint_work_out(&late, &outcomes), hint_work_out(game, &early_outcomes));
    assert_int_equal(opponent_choices(&late), opponent_choices(game));
    const char *position = reference_position_of(game);
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        if (!board_is_taken(&game->board, cell)) {
            const bool is_in_time = reference_length_with(position, cell) <= plays_left;
            assert_int_equal(outcomes.cells[cell], is_in_time ? early_outcomes.cells[cell] : 'D');
        }
    }
}

TEST(a_result_after_the_hundredth_play_is_a_draw_to_the_hint_but_not_to_the_computer) {
    in_every_position(OPPONENT_UNBEATABLE, check_late_hint);
}
