// The menu and the dialogue of both games, beyond what the transcripts show.
#include "../../firmware/version.h"
#include "../support/talk.h"

#define BAD_INTEGER "Bad Integer Entered. Try Again.\n"
#define BAD_LOCATION "That is not a valid location. Try again.\n"

// Each line must bring this reply after its echo, and nothing else.
#define EXPECT_REPLY(reply, ...) expect_reply(reply, (const char *const[]){__VA_ARGS__, NULL})
static void expect_reply(const char *reply, const char *const *lines) {
    for (; *lines; lines++) {
        assert_string_equal(type(*lines), formatted("%s\n%s", *lines, reply));
    }
}

TEST(the_menu_shows_the_defaults) {
    const char *menu = new_board();
    assert_ends_with(menu, MENU_END);
    static const char *const LINES[] = {
        ("Tic-Tac-Toe " VERSION),
        "  1  Two players (rows and columns 0-2)",
        "  2  Play the computer (rows and columns 1-3)",
        " [4] Easy   5  Medium   6  Unbeatable",
        "  7  First move: you",
        "  8  LEDs: two-colour",
        "  9  Wiring test",
        "  0  Rules: classic",
        "  *  Series of games against the computer",
    };
    const char *rest = menu;
    FOR_EACH(line, LINES) {
        const char *whole = formatted("\n%s\n", *line);
        assert_contains(rest, whole);
        rest = strstr(rest, whole) + 1;
    }
    EXPECT_REPLY("Type a number from the menu.\n" CHOOSE, "00", "**", "3", "10", "1 1", "257", "x",
                 ":");
}

TEST(the_menu_sets_and_toggles) {
    new_board();
    assert_contains(type("5"), "  4  Easy  [5] Medium   6  Unbeatable\n");
    assert_contains(type("6"), "  4  Easy   5  Medium  [6] Unbeatable\n");
    assert_contains(type("4"), " [4] Easy   5  Medium   6  Unbeatable\n");
    assert_contains(type("7"), "First move: computer\n");
    assert_contains(type("7"), "First move: you\n");
    assert_contains(type("8"), "LEDs: one-colour\n");
    assert_contains(type("8"), "LEDs: two-colour\n");
    assert_contains(
        type("0"),
        "6  Perfect\n  7  First move: you\n  8  LEDs: two-colour\n  9  Wiring test\n  0  Rules: vanishing\n");
    assert_contains(type("0"), "Rules: classic\n");
}

TEST(only_an_unfinished_game_with_a_move_is_resumed) {
    new_board();
    assert_lacks(type("1\nmenu"), "Resume");
    assert_contains(type("1\n1 1\n2\nquit"), "  3  Resume");
    assert_contains(type("2\nmenu"), "  3  Resume"); // no other game has begun yet
    assert_string_equal(type("3"), "3\n\n  0 1 2\n0      \n1   X  \n2      \n\n" O_TO_MOVE);
    assert_lacks(type("1\n" TIE "\nn"), "Resume");
}

TEST(two_players_take_integers_in_every_form) {
    static const char *const FORMS[] = {"1 2",   "12",   " 12 ", "1,2",        "(1, 2)",
                                        "+1 02", "1\t2", "1\n2", ",1,\n\n(2)", "0000000000001 +2",
                                        "01 2"};
    go_to(&ROUTES[AT_ROW]);
    FOR_EACH(form, FORMS) {
        const char *text = type(*form);
        assert_string_equal(last_board(text), ".....X...");
        assert_ends_with(text, "\n\n" O_TO_MOVE);
        type("undo");
    }
    assert_string_equal(last_board(type("-0\n001")), ".X.......");
}

TEST(two_players_refuse_what_is_no_cell) {
    go_to(&ROUTES[AT_ROW]);
    EXPECT_REPLY(BAD_INTEGER X_TO_MOVE, "a", "1x", "1.0", "1 x 1", "-", "+ 1", "--1", "1-1", "0x1",
                 "2147483648", "-2147483649", "4294967297 1", "21474836470",
                 "99999999999999999999 1");
    EXPECT_REPLY(BAD_LOCATION X_TO_MOVE, "3 0", "0 3", "-1 0", "256 1", "1 257", "65537 1", "33",
                 "2147483647 0", "-2147483648 0", "-255 1", "10 10");
    EXPECT_REPLY(X_TO_MOVE, ",", "( )");
    assert_string_equal(type("1\n13"), "1\n" COLUMN "13\n" BAD_LOCATION X_TO_MOVE);
    assert_string_equal(type("1\nx"), "1\n" COLUMN "x\n" BAD_INTEGER X_TO_MOVE);
    assert_string_equal(shown_board(), ".........");
}

TEST(a_line_of_two_integers_or_two_digits_is_a_whole_move_though_a_row_waits) {
    static const char *const FORMS[] = {"0 2", "0,2",  "(0, 2)", " +0  02 ", "0 2,",
                                        "02",  " 02 ", "(02)",   "02,"};
    FOR_EACH(form, FORMS) {
        go_to(&ROUTES[AT_ROW]);
        const char *text = type(formatted("5\n%s", *form));
        assert_string_equal(last_board(text), "..X......");
        assert_ends_with(text, O_TO_MOVE);
    }
    assert_ends_with(type("1\n1 3"), BAD_LOCATION O_TO_MOVE);
    assert_string_equal(last_board(type("1\n0 2 2")), "..XO....X");
    assert_string_equal(last_board(type("1\n1 x")), "..XOO...X");
}

TEST(any_two_digits_get_the_same_answer_at_either_prompt) {
    go_to(&ROUTES[AT_ROW]);
    type("1 1");
    for (uint8_t digits = 0; digits < 100; digits++) {
        const char *text = type(formatted("%02u", digits));
        const bool was_played = ends_with(text, X_TO_MOVE);
        assert_int_equal(was_played, digits / 10 < 3 && digits % 10 < 3 && digits != 11);
        const char *expected = formatted("%s", text);
        type(formatted("%s%u", was_played ? "undo\n" : "", random_below(3)));
        assert_string_equal(type(formatted("%02u", digits)), expected);
        type(was_played ? "undo" : "");
    }
}

TEST(a_number_too_many_does_not_move_the_other_players_mark) {
    go_to(&ROUTES[AT_ROW]);
    assert_string_equal(last_board(type("1 1 2\n00")), "O...X....");
}

TEST(a_stream_goes_on_after_a_refused_cell_but_not_after_a_bad_word) {
    go_to(&ROUTES[AT_ROW]);
    assert_string_equal(type("3 3 1"), "3 3 1\n" BAD_LOCATION X_TO_MOVE "\n" COLUMN);
    const char *text = type("1 1 1 0 0 x 2 2");
    assert_contains(text, O_TO_MOVE "\nThat location is already full. Try again.\n" O_TO_MOVE "\n");
    assert_ends_with(text, X_TO_MOVE "\n" BAD_INTEGER X_TO_MOVE);
    assert_string_equal(last_board(text), "O...X....");
}

TEST(a_win_on_the_ninth_move_is_a_win) {
    go_to(&ROUTES[AT_ROW]);
    assert_ends_with(type("0 0 0 1 0 2 1 0 1 2 1 1 2 1 2 0 2 2"),
                     "X is the winner! After 9 plays.\n" PLAY_AGAIN);
    new_board();
    const char *text = type(BEAT_EASY);
    assert_string_equal(last_board(text), "XOXOOXOXX");
    assert_contains(text, "\n\nX wins!\n***Game Over***\n");
}

TEST(nothing_is_left_over_from_a_tie) {
    go_to(&ROUTES[AT_ROW]);
    assert_ends_with(type(TIE " 1"), "The game is a tie. After 9 plays.\n" PLAY_AGAIN);
    assert_ends_with(type("y\n" X_WINS_TOP_ROW), "X is the winner! After 5 plays.\n" PLAY_AGAIN);
}

TEST(only_yes_plays_again) {
    static const char *const YES[] = {"y", "Y", "yes", "YeS"};
    static const char *const NO[] = {"", "n", "ye", "yess", "y y", "yes no", "1", "menu", "QUIT"};
    FOR_EACH(answer, YES) {
        go_to(&ROUTES[AT_AGAIN]);
        assert_ends_with(type(*answer), "2      \n\n" X_TO_MOVE);
    }
    FOR_EACH(answer, NO) {
        go_to(&ROUTES[AT_AGAIN]);
        assert_contains(type(*answer),
                        "\nThank you for using Play Tic Tac Toe V1.0\n\nTic-Tac-Toe");
    }
}

TEST(the_player_chooses_a_mark) {
    go_to(&ROUTES[AT_MARK]);
    EXPECT_REPLY("Please enter X or O.\n" X_OR_O, "1", "xo", "x x", "00", "y");
    for (const char *pair = "xXXXoOOO0O"; *pair; pair += 2) {
        assert_int_equal(last_board(type(formatted("%c\n22", pair[0])))[4], pair[1]);
        type("menu\n2");
    }
}

TEST(the_computers_game_takes_one_move_a_line) {
    static const char *const FORMS[] = {"23", "2 3", "2,3", "(2, 3)", " 2\t3 "};
    go_to(&ROUTES[AT_MOVE]);
    EXPECT_REPLY("Please enter a row and a column from 1 to 3, like 22.\n" YOUR_MOVE, "5", "14",
                 "40", "00", "20", "34", "-11", "267", "abc", "22 11", "2x", ",", "65558");
    FOR_EACH(form, FORMS) {
        assert_int_equal(last_board(type(*form))[5], 'X');
        assert_string_equal(last_board(type("undo")), ".........");
    }
}

TEST(the_computer_can_start) {
    new_board();
    type("seed 1\n6\n7\n2");
    assert_string_equal(
        type("x"),
        "x\nComputer's move!\n\nTic-Tac-Toe:\n  1 2 3\n1 - - O\n2 - - -\n3 - - -\n\n" YOUR_MOVE);
}

TEST(a_game_keeps_its_level_and_first_move) {
    new_board();
    const char *expected = last_board(type("seed 5\n6\n2\no\n22\n12"));
    new_board();
    assert_string_equal(last_board(type("seed 5\n6\n2\no\n22\nmenu\n4\n7\n3\n12")), expected);
}

TEST(a_persons_timing_makes_all_replies_equally_likely) {
    enum { EACH = 50 };
    uint32_t counts[BOARD_CELLS] = {0};
    for (uint32_t round = 0; round < 8 * EACH; round++) {
        new_board();
        rig_run_us(random_below(300000));
        type("2");
        rig_run_us(random_below(300000));
        const char *board = last_board(type("x\n22"));
        counts[strchr(board, 'O') - board]++;
    }
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        assert_true(cell == 4 || (counts[cell] > EACH / 2 && counts[cell] < EACH * 3 / 2));
    }
}
