// The dialogue of both games with vanishing marks.
#include "../support/talk.h"

#define RULE "Only 3 marks each! Play a 4th, and your oldest one vanishes.\n"
#define SEVEN_PLAYS "0 0 1 1 0 1 0 2 2 0 1 0 1 2"

TEST(one_line_before_a_games_first_board_says_what_is_different) {
    new_board();
    type("0");
    assert_contains(type("1"), "V1.0\n" RULE "\n  0 1 2\n");
    assert_lacks(type("1 1\nboard\nundo\n1 1\nmenu\n3"), RULE);
    assert_contains(type("menu\n2\nx"), "x\n" RULE "\nTic-Tac-Toe:\n");
    assert_contains(type("menu\n7\n*"), "*\n" RULE "Computer's move!\n");
    assert_lacks(type("menu\n0\n1\nmenu\n2\nx"), RULE);
}

TEST(the_oldest_marks_are_small_in_boards_and_hints) {
    new_board();
    assert_ends_with(type("0\n1\n" SEVEN_PLAYS),
                     "\n  0 1 2\n0   x O\n1 O o X\n2 X    \n\n" O_TO_MOVE);
    const char *hint = last_board(type("hint"));
    assert_memory_equal(hint + 1, "xOOoXX", 6);
    assert_int_equal(strspn(formatted("%c%s", hint[0], hint + 7), "WDL"), 3);
    assert_contains(type("1 1"), "That location is already full.");
}

TEST(a_last_board_is_all_capitals_and_counts_the_plays_not_taken_back) {
    new_board();
    type("0\n1");
    const char *text = press(NOBODY_WINS "123**23845");
    assert_ends_with(text, "X is the winner! After 13 plays.\n" PLAY_AGAIN);
    assert_string_equal(last_board(text), "OXOOX..X.");
}

TEST(a_hundred_plays_are_a_tie) {
    new_board();
    type("0\n1");
    assert_ends_with(press(formatted("%.100s", repeated(NOBODY_WINS, 15))),
                     "The game is a tie. After 100 plays.\n" PLAY_AGAIN);
    assert_contains(type("score"), "Two players: X 0, O 0, ties 1");
}

TEST(undo_brings_vanished_marks_back_after_a_reset_too) {
    char boards[5][BOARD_CELLS + 1];
    new_board();
    type("0\n1");
    press(NOBODY_WINS NOBODY_WINS);
    for (size_t play = 0; play < 5; play++) {
        memcpy(boards[play], last_board(press(formatted("%c", NOBODY_WINS[play]))), sizeof *boards);
    }
    for (size_t play = 4; play > 0; play--) {
        reboot();
        assert_string_equal(last_board(type("3")), boards[play]);
        assert_string_equal(last_board(type("undo")), boards[play - 1]);
    }
    assert_string_equal(type("undo"), "undo\nNothing to undo.\n" O_TO_MOVE);
}

TEST(a_game_keeps_the_rules_that_it_started_with) {
    new_board();
    type("0\n1\n0 0 1 1 0 1 0 2\nmenu\n0");
    reboot();
    assert_string_equal(last_board(type("3\n2 0 1 0 1 2")), ".xOOoXX..");
    assert_string_equal(last_board(type("menu\n1\n0 0\nmenu\n0\n3\n1 1 0 1 0 2 2 0 1 0 1 2")),
                        "XXOOOXX..");
}

TEST(each_set_of_rules_has_its_own_tallies_and_reset_clears_both) {
    new_board();
    type("1\n" O_WINS_MIDDLE_ROW "\nn\n0\n1\n" X_WINS_TOP_ROW "\nn");
    reboot();
    assert_string_equal(type("score"),
                        "score\nVanishing marks\nTwo players: X 1, O 0, ties 0\n"
                        "Easy: you 0, computer 0, ties 0\nMedium: you 0, computer 0, ties 0\n"
                        "Perfect: you 0, computer 0, ties 0\n" CHOOSE);
    assert_contains(type("0\nscore"), "score\nTwo players: X 0, O 1, ties 0\n");
    assert_contains(type("score reset\n0\nscore"), "marks\nTwo players: X 0, O 0, ties 0\n");
    assert_contains(type("0\nscore"), "score\nTwo players: X 0, O 0, ties 0\n");
}

static const char *follow_hint(void) {
    return type(formatted("%.2s", strstr(type("hint"), "Try ") + strlen("Try ")));
}

TEST(hints_beat_the_perfect_level_and_nothing_changes_its_replies) {
    for (uint8_t round = 0; round < 4; round++) {
        new_board();
        type(formatted("seed %u\n0\n6\n2\no", random_below(65536)));
        for (uint8_t move = 1; move < 7; move++) {
            const char *board = formatted("%s", last_board(follow_hint()));
            reboot();
            type("3\nundo");
            assert_string_equal(last_board(follow_hint()), board);
        }
        assert_contains(follow_hint(), "O wins!");
        assert_contains(type("score"), "Perfect: you 1, computer 0");
    }
}
