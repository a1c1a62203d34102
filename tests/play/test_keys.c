// The keypad at every prompt, alone and mixed with serial input.
#include "../support/talk.h"

#define ALL_KEYS "123456789*0#ABCD"
#define ERASED "\b \b"

TEST(each_key_acts_as_its_text_at_every_prompt) {
#define CELLS_FROM_0 "0 0", "0 1", "0 2", "1 0", "1 1", "1 2", "2 0", "2 1", "2 2"
    static const char *const TEXTS[ROUTE_COUNT][sizeof ALL_KEYS] = {
        [AT_MENU] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "*", "0"},
        [AT_MARK] = {"x", "o", [11] = "menu"},
        [AT_MOVE] = {"11", "12", "13", "21", "22", "23", "31", "32", "33", "undo", "hint", "menu"},
        [AT_ROW] = {CELLS_FROM_0, "undo", "hint", "menu"},
        [AT_COLUMN] = {CELLS_FROM_0, "undo", "hint", "menu"},
        [AT_AGAIN] = {"y", "y", "y", "y", "y", "y", "y", "y", "y", [11] = "n"},
        [AT_SERIES_AGAIN] = {"y", "y", "y", "y", "y", "y", "y", "y", "y", [11] = "n"},
    };
    for (size_t route = 0; route < ROUTE_COUNT; route++) {
        for (size_t key = 0; ALL_KEYS[key]; key++) {
            // A key replaces a waiting row, so at the column it is as if typed at the row.
            go_to(&ROUTES[route == AT_COLUMN ? AT_ROW : route]);
            const char *expected =
                formatted("%s", TEXTS[route][key] ? type(TEXTS[route][key]) : "");
            go_to(&ROUTES[route]);
            assert_string_equal(press(formatted("%c", ALL_KEYS[key])), expected);
        }
    }
}

TEST(two_players_play_to_the_end_and_again) {
    new_board();
    assert_ends_with(press("114253"), "X is the winner! After 5 plays.\n" PLAY_AGAIN);
    assert_ends_with(press("5145369827"), "The game is a tie. After 9 plays.\n" PLAY_AGAIN);
    assert_ends_with(press("#"), MENU_END);
}

TEST(the_first_key_after_a_computer_game_only_dismisses_the_result) {
    new_board();
    assert_contains(press("622124"), "X wins!\n***Game Over***\n");
    assert_string_equal(press("2"), "");
    assert_contains(press("22124"), "X wins!");
    assert_ends_with(type("2"), X_OR_O); // a line is an answer at once
}

TEST(a_key_replaces_a_half_typed_line) {
    go_to(&ROUTES[AT_ROW]);
    send_text("2 ");
    assert_string_equal(press("A"), "");
    assert_contains(press("5"), ERASED ERASED "1 1\n");
    send_text(repeated("2", 300));
    press("1");
    assert_string_equal(last_board(type("2 2")), "O...X...X");
}

TEST(sixteen_presses_wait_behind_long_output_and_more_are_reported_lost) {
    for (int presses = 16; presses <= 18; presses++) {
        new_board();
        type("0\n1");
        start_long_output((size_t)presses);
        start_sending("2");
        const char *text = press_quickly(formatted("%.*s", presses, repeated(NOBODY_WINS, 3)), "");
        assert_string_equal(last_board(text), "XO.xoX..O");
        assert_int_equal(ends_with(text, X_TO_MOVE "\nInput was lost. Try again.\n" X_TO_MOVE),
                         presses > 16);
        assert_string_equal(last_board(press("3")), "XOX.ox..O");
    }
}

TEST(lost_presses_drop_a_half_typed_line_as_lost_bytes_do) {
    go_to(&ROUTES[AT_ROW]);
    start_long_output(17);
    start_sending("2");
    assert_contains(press_quickly(repeated("A", 17), ""), "2" ERASED "\nInput was lost.");
    assert_string_equal(last_board(type("1 1")), "....X....");
}

TEST(keypad_timing_alone_varies_the_computers_reply) {
    CellSet replies = 0;
    for (uint8_t round = 0; round < 60; round++) {
        new_board();
        pass_ms(random_below(500));
        const char *board = last_board(press("215"));
        replies |= (CellSet)(1U << (strchr(board, 'O') - board));
    }
    assert_int_equal(replies, 0757);
}
