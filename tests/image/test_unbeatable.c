// The strongest level on the image, under both sets of rules.
#include <ctype.h>

#include "../../firmware/core/opponent.h"
#include "../support/reference_vanishing.h"
#include "rig.h"

enum { SEED = 2026 };

static const char *cells_of(const Game *game) {
    char cells[BOARD_CELLS + 1] = ".........";
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        if (board_is_taken(&game->board, cell)) {
            cells[cell] = game->board.cells[cell];
        }
    }
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        if (game_fading_cells(game) >> cell & 1) {
            cells[cell] = (char)tolower(cells[cell]);
        }
    }
    return formatted("%s", cells);
}

static const char *type_cell(uint8_t cell) {
    return type(formatted("%d%d", cell / 3 + 1, cell % 3 + 1));
}

// The host's core plays alongside: the chip, with its 16-bit int, must choose the same.
static Game expected;

static void expect_reply_to(uint32_t cell) {
    const char *text = type_cell((uint8_t)cell);
    assert_string_equal(last_board(text), cells_of(&expected));
    assert_lacks(text, formatted("%c wins!", expected.setup.player_mark));
    assert_int_equal(count_in(text, "Game Over"), game_status(&expected) != GAME_GOES_ON);
}

static uint32_t play_all_lines(const Game *game) {
    uint32_t lines = 0;
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        Game next = *game;
        if (game_play(&next, cell) != MOVE_PLAYED) {
            continue;
        }
        game_play(&next, opponent_choose(&next));
        expected = next;
        if (game_status(&next) == GAME_GOES_ON) {
            expect_reply_to(cell);
            lines += play_all_lines(&next);
            type("undo");
        } else {
            try_in_a_copy(expect_reply_to, cell); // a finished game cannot be undone
            lines++;
        }
    }
    return lines;
}

TEST(no_line_of_play_beats_it) {
    for (uint8_t way = 0; way < 4; way++) {
        Game game;
        game_start(&game,
                   &(GameSetup){SEED, OPPONENT_UNBEATABLE, way & 1 ? MARK_X : MARK_O, way & 2});
        new_board();
        type(formatted("seed %d\n6\n%s", SEED, game.setup.computer_first ? "7" : ""));
        if (game.setup.computer_first) {
            game_play(&game, opponent_choose(&game));
        }
        type(formatted("2\n%c", game.setup.player_mark));
        assert_true(play_all_lines(&game) > (game.setup.computer_first ? 48 : 384));
    }
}

// Against a player who picks at random as that level would. Returns the ended game.
static Game play_vanishing(bool computer_first, Opponent players_level) {
    const GameSetup setup = {(uint16_t)random_below(65536), OPPONENT_UNBEATABLE, MARK_O,
                             computer_first};
    Game game;
    game_start_under(&game, &setup, RULES_VANISHING);
    new_board();
    const char *text =
        type(formatted("seed %u\n0\n6\n%s\n2\no", setup.seed, computer_first ? "7" : ""));
    while (game_status(&game) == GAME_GOES_ON) {
        if (game_is_computers_turn(&game)) {
            game_play(&game, opponent_choose(&game));
            assert_string_equal(last_board(text), cells_of(&game));
            continue;
        }
        const CellSet choices =
            reference_vanishing_choices(reference_position_of(&game), players_level);
        const uint8_t cell = (uint8_t)random_below(BOARD_CELLS);
        if (choices >> cell & 1) {
            game_play(&game, cell);
            text = type_cell(cell);
        }
    }
    assert_contains(text, formatted("%c wins!", game_last_mover(&game)));
    return game;
}

TEST(with_vanishing_marks_it_wins_within_13_plays_whenever_it_starts) {
    for (uint8_t round = 0; round < 90; round++) {
        const Opponent player = (Opponent)(OPPONENT_EASY + round % 3);
        const Game game = play_vanishing(true, player);
        assert_int_equal(game_status(&game), GAME_OPPONENT_WON);
        assert_in_range(game_plays(&game), player == OPPONENT_UNBEATABLE ? 13 : 5, 13);
    }
}

TEST(and_loses_to_a_perfect_player_who_starts) {
    for (uint8_t round = 0; round < 20; round++) {
        const Game game = play_vanishing(false, OPPONENT_UNBEATABLE);
        assert_int_equal(game_status(&game), GAME_PLAYER_WON);
        assert_int_equal(game_plays(&game), 13);
    }
}
