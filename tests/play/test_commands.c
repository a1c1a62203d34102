// help, menu, board, seed, hint, undo and score, at every prompt.
#include "../support/talk.h"

#define NO_GAME "No game is being played.\n"
#define NO_SCORE                                                                                   \
    "Two players: X 0, O 0, ties 0\nEasy: you 0, computer 0, ties 0\n"                             \
    "Medium: you 0, computer 0, ties 0\nUnbeatable: you 0, computer 0, ties 0\n"

TEST(help_tells_how_to_answer_at_every_prompt) {
    static const char *const HOW[] = {"number", "X or O.",         "1 to 3",         "0 to 2",
                                      "0 to 2", "y to play again", "y to play again"};
    static const char *const COMMANDS[] = {
        " hint,",   " undo,",   " board,",          " menu,", " score,",  " score reset,",
        " seed N,", " led x1,", " set level easy,", " state", " discard,"};
    static const char *const FORMS[] = {"help", "HELP", " Help ", "?"};
    FOR_EACH(route, ROUTES) {
        FOR_EACH(form, FORMS) {
            go_to(route);
            const char *text = type(*form);
            assert_contains(text, HOW[route - ROUTES]);
            FOR_EACH(command, COMMANDS) {
                assert_contains(strstr(text, "\nCommands:"), *command);
            }
            assert_contains(text, "undo also brings a replaced game back");
            assert_lacks(text, "quit");
            assert_contains(text, "# menu\n");
            assert_ends_with(text, formatted("\n%s", prompt_afresh(route)));
        }
    }
}

TEST(menu_leaves_every_prompt) {
    FOR_EACH(route, ROUTES) {
        go_to(route);
        assert_ends_with(type("Menu"), MENU_END);
        go_to(route);
        assert_ends_with(type("quit"), MENU_END);
    }
}

TEST(a_wrong_argument_gets_one_line_and_changes_nothing) {
    static const char *const WRONG[] = {"seed",
                                        "seed x",
                                        "seed -1",
                                        "seed 65536",
                                        "seed 1 2",
                                        "seed 4294967297",
                                        "seed 1.5",
                                        "score rest",
                                        "score reset now",
                                        "help me",
                                        "menu 1",
                                        "undo 2",
                                        "board x",
                                        "hint hint",
                                        "led",
                                        "led 1",
                                        "led x0",
                                        "led x10",
                                        "led xx",
                                        "led x1 o1",
                                        "led y1",
                                        "set",
                                        "set level",
                                        "set level hard",
                                        "set leds easy",
                                        "set rules classic now",
                                        "set speed 1",
                                        "state 1"};
    FOR_EACH(route, ROUTES) {
        go_to(route);
        char kept[512];
        snprintf(kept, sizeof kept, "%s", type("board\nscore"));
        FOR_EACH(line, WRONG) {
            const char *text = type(*line);
            assert_int_equal(count_in(text, "\n"), 2);
            assert_ends_with(text, formatted(".\n%s", prompt_afresh(route)));
        }
        assert_string_equal(type("board\nscore"), kept);
    }
}

TEST(game_commands_say_why_they_cannot_work) {
    static const uint8_t OUTSIDE[] = {AT_MENU, AT_MARK, AT_AGAIN, AT_SERIES_AGAIN};
    FOR_EACH(index, OUTSIDE) {
        const Route *route = &ROUTES[*index];
        go_to(route);
        assert_string_equal(type("hint"), formatted("hint\n" NO_GAME "%s", route->prompt));
        assert_string_equal(type("undo"), formatted("undo\n" NO_GAME "%s", route->prompt));
        assert_contains(type("board"), *index >= AT_AGAIN ? " X X " : NO_GAME);
    }
}

TEST(a_command_drops_a_waiting_row) {
    go_to(&ROUTES[AT_COLUMN]);
    assert_ends_with(type("board"), X_TO_MOVE);
    assert_string_equal(last_board(type("0 0")), "X........");
}

// Scripts are written against these replies: they must never change.
TEST(seeds_give_these_replies) {
    static const struct {
        const char *lines, *board;
    } PINNED[] = {
        {"seed 0\n4\n2\nx\n12\n33\n21\n13\n22", "OXXXXOOOX"},
        {"seed 1\n4\n2\nx\n12\n21\n13\n31", "OXXXOOX.O"},
        {"seed 2\n4\n7\n2\nx\n12\n21", ".X.X..OOO"},
        {"seed 12345\n4\n7\n2\nx\n12\n33\n31\n22", "OXOOXOXOX"},
        {"seed 65535\n4\n2\nx\n12\n33\n21\n31\n11", "XXOXOOXOX"},
        {"seed 3\n5\n2\nx\n12\n33\n21", ".XOXO.O.X"},
        {"seed 40000\n5\n7\n2\nx\n12\n33", ".XO.O.O.X"},
        {"seed 4\n6\n2\nx\n12\n33\n21\n13\n32", "OXXXOOOXX"},
        {"seed 777\n6\n7\n2\nx\n12\n33", "OX.O..O.X"},
    };
    FOR_EACH(pinned, PINNED) {
        new_board();
        assert_string_equal(last_board(type(pinned->lines)), pinned->board);
    }
}

TEST(a_seed_holds_for_new_games_until_a_reset) {
    new_board();
    char first[16];
    snprintf(first, sizeof first, "%s", last_board(type("2\nSEED  +007\nx\n22")));
    for (uint8_t round = 0; round < 5; round++) {
        assert_string_equal(last_board(type(formatted("menu\nseed 7\n2\nx\nseed %u\n22", round))),
                            first);
    }
    type("seed 7");
    assert_string_equal(last_board(type("menu\n2\nx\n22")), first);
    assert_string_equal(last_board(type("menu\n2\nx\n22")), first);
    reboot();
    int same = 0;
    for (uint8_t round = 0; round < 8; round++) {
        same += strcmp(last_board(type("menu\n2\nx\n22")), first) == 0;
    }
    assert_true(same < 5);
}

TEST(a_hint_is_a_board_in_the_games_numbering) {
    go_to(&ROUTES[AT_ROW]);
    type("1 1");
    assert_string_equal(type("hint"),
                        "hint\n\n  0 1 2\n0 D L D\n1 L X L\n2 D L D\n\n"
                        "With best play W wins, D draws, L loses. Try 0 0.\n" O_TO_MOVE);
    go_to(&ROUTES[AT_MOVE]);
    assert_string_equal(type("hint"),
                        "hint\n\n  1 2 3\n1 D D D\n2 D D D\n3 D D D\n\n"
                        "With best play W wins, D draws, L loses. Try 11.\n" YOUR_MOVE);
}

TEST(undo_takes_back_a_move_but_never_the_computers_opening) {
    go_to(&ROUTES[AT_ROW]);
    type("0 0 1 1");
    assert_string_equal(type("undo"), "undo\n\n  0 1 2\n0 X    \n1      \n2      \n\n" O_TO_MOVE);
    assert_ends_with(type("undo\nundo"), "undo\nNothing to undo.\n" X_TO_MOVE);

    const char *opening = last_board(type("menu\n6\n7\n2\no"));
    type("22");
    assert_string_equal(last_board(type("undo")), opening);
    assert_string_equal(type("undo"), "undo\nNothing to undo.\n" YOUR_MOVE);
}

TEST(nothing_in_between_changes_the_computers_reply) {
    for (uint8_t round = 0; round < 12; round++) {
        char start[32];
        char expected[16];
        snprintf(start, sizeof start, "seed %u\n%d\n2\nx\n22", random_below(65536), 4 + round % 3);
        new_board();
        const char *move = last_board(type(start))[1] == '.' ? "12" : "21";
        snprintf(expected, sizeof expected, "%s", last_board(type(move)));

        assert_string_equal(last_board(type(formatted("undo\nhint\n%s", move))), expected);
        assert_string_equal(last_board(type(formatted("undo\nmenu\n3\n%s", move))), expected);
        type("undo\nundo\n11\nundo\n22");
        reboot();
        assert_string_equal(last_board(type(formatted("3\n%s", move))), expected);
    }
}

TEST(score_counts_each_game_once_and_resets) {
    new_board();
    assert_string_equal(type("score"), "score\n" NO_SCORE CHOOSE);
    type("1\n" X_WINS_TOP_ROW "\nundo\nboard\ny\n" O_WINS_MIDDLE_ROW "\ny\n1 1\nundo\n" TIE);
    type("y\n" X_WINS_TOP_ROW "\ny\n1 1\nmenu");
    assert_contains(type("seed 26\n2\no\n11\n13\n23\n32\n33"), "O wins!");
    assert_contains(type(LOSE_AS_O), "X wins!");
    assert_string_equal(type("score"), "score\nTwo players: X 2, O 1, ties 1\n"
                                       "Easy: you 1, computer 0, ties 0\n"
                                       "Medium: you 0, computer 0, ties 0\n"
                                       "Unbeatable: you 0, computer 1, ties 0\n" CHOOSE);
    assert_ends_with(type("Score   RESET"), NO_SCORE CHOOSE);
    reboot();
    assert_ends_with(type("score"), NO_SCORE CHOOSE);
}
