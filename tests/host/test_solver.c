// The hint and the two stronger levels, held against a plain minimax in every position.
#include "../../firmware/core/hint.h"
#include "../../firmware/core/opponent.h"
#include "../support/check.h"
#include "../support/reference.h"

// 9 * 7 * 5 * 3 * 8 * 6 * 4 * 2: every chance against a random player is a whole number of these.
enum { CERTAIN = 362880 };

static void in_every_position(Opponent level, void (*check)(const Game *game)) {
    for (uint8_t way = 0; way < 4; way++) {
        const GameSetup setup = {(uint16_t)random_below(65536), level, way & 1 ? MARK_X : MARK_O,
                                 way & 2};
        assert_int_equal(reference_each_position(setup, check), REFERENCE_UNFINISHED_POSITIONS);
    }
}

static CellSet choices_of(const Game *game) {
    const CellSet cells = reference_cells_of(opponent_choices(game));
    assert_true(cells >> opponent_choose(game) & 1);
    return cells;
}

static CellSet wins_at_once(const Game *game, char mark) {
    CellSet cells = 0;
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        if (!board_is_taken(&game->board, cell) &&
            reference_wins_at_once(game->board.cells, cell, mark)) {
            cells |= (CellSet)(1U << cell);
        }
    }
    return cells;
}

static CellSet best_cells(const Game *game) {
    CellSet by_value[3] = {0};
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        if (!board_is_taken(&game->board, cell)) {
            by_value[1 + reference_value(game->board.cells, cell, game_mover(game))] |=
                (CellSet)(1U << cell);
        }
    }
    const CellSet wins = wins_at_once(game, game_mover(game));
    const CellSet in_order[] = {wins, by_value[2], by_value[1]};
    FOR_EACH(cells, in_order) {
        if (*cells) {
            return *cells;
        }
    }
    return by_value[0];
}

static void check_hint(const Game *game) {
    Board outcomes;
    assert_true(best_cells(game) >> hint_work_out(game, &outcomes) & 1);
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        const char *cells = game->board.cells;
        assert_int_equal(outcomes.cells[cell],
                         board_is_taken(&game->board, cell)
                             ? cells[cell]
                             : "LDW"[1 + reference_value(cells, cell, game_mover(game))]);
    }
}

TEST(the_hint_agrees_with_minimax) {
    in_every_position(OPPONENT_EASY, check_hint);
}

static void check_unbeatable(const Game *game) {
    assert_int_equal(choices_of(game) & ~best_cells(game), 0);
}

TEST(unbeatable_gives_nothing_away_and_takes_a_win_at_once) {
    in_every_position(OPPONENT_UNBEATABLE, check_unbeatable);
}

static void check_medium(const Game *game) {
    CellSet expected = wins_at_once(game, game_mover(game));
    if (!expected) {
        expected = wins_at_once(game, game_last_mover(game));
    }
    assert_int_equal(choices_of(game),
                     expected ? expected : board_cells_of(&game->board, MARK_EMPTY));
}

TEST(medium_wins_if_it_can_and_blocks_if_it_must) {
    in_every_position(OPPONENT_MEDIUM, check_medium);
}

// The computer's chance of beating a random player, at its least and most over its own choices.
typedef struct {
    uint32_t least, most, losses;
} Prospects;

static Prospects prospects(const Game *game, CellSet (*choices)(const Game *game)) {
    const GameStatus status = game_status(game);
    if (status != GAME_GOES_ON) {
        const uint32_t chance = status == GAME_OPPONENT_WON ? CERTAIN : 0;
        return (Prospects){chance, chance, status == GAME_PLAYER_WON};
    }
    const bool is_computer = game_is_computers_turn(game);
    const uint32_t free_count = (uint32_t)(BOARD_CELLS - board_turns(&game->board));
    const CellSet cells = is_computer ? choices(game) : board_cells_of(&game->board, MARK_EMPTY);
    Prospects all = {.least = is_computer ? CERTAIN : 0};
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        Game next = *game;
        if (!(cells >> cell & 1) || game_play(&next, cell) != MOVE_PLAYED) {
            continue;
        }
        const Prospects one = prospects(&next, choices);
        all.losses += one.losses;
        if (is_computer) {
            all.least = one.least < all.least ? one.least : all.least;
            all.most = one.most > all.most ? one.most : all.most;
        } else {
            all.least += one.least / free_count;
            all.most += one.most / free_count;
        }
    }
    return all;
}

TEST(unbeatable_never_loses_and_beats_a_random_player_as_often_as_can_be) {
    for (uint8_t way = 0; way < 4; way++) {
        Game game;
        game_start(&game, &(GameSetup){0, OPPONENT_UNBEATABLE, way & 1 ? MARK_X : MARK_O, way & 2});
        const uint32_t expected = way & 2 ? CERTAIN / 192 * 191 : CERTAIN / 945 * 866;
        const Prospects found = prospects(&game, choices_of);
        assert_int_equal(found.losses, 0);
        assert_int_equal(found.least, expected);
        assert_int_equal(found.most, expected);
        assert_int_equal(prospects(&game, best_cells).most, expected);
    }
}

TEST(medium_can_be_beaten) {
    Game game;
    game_start(&game, &(GameSetup){0, OPPONENT_MEDIUM, MARK_X, false});
    assert_true(prospects(&game, choices_of).losses > 0);
}

TEST(there_is_no_move_or_hint_where_none_can_be) {
    Game game;
    game_start(&game, &(GameSetup){0, OPPONENT_HUMAN, MARK_X, false});
    assert_int_equal(opponent_choose(&game), BOARD_NO_CELL);
    assert_int_equal(position_first_cell(0), BOARD_NO_CELL);
    for (const char *cell = "034258716"; *cell; cell++) {
        game_play(&game, (uint8_t)(*cell - '0'));
    }
    for (Opponent level = OPPONENT_EASY; level <= OPPONENT_COUNT; level++) {
        game.setup.opponent = level;
        assert_int_equal(opponent_choose(&game), BOARD_NO_CELL);
    }
    Board untouched = {.cells = "untouched"};
    assert_int_equal(hint_work_out(&game, &untouched), BOARD_NO_CELL);
    assert_memory_equal(untouched.cells, "untouched", BOARD_CELLS);
}
