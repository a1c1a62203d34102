// A series: game after game against the computer.
#include "../support/talk.h"

#define OPENS "Computer's move!\n"

// Presses each key in turn, round and round, and returns the answer that ends the game.
static const char *finish_game(void) {
    for (uint32_t tries = 0; tries < 1000; tries++) {
        const char *text = press(formatted("%u", 1 + tries % 9));
        if (strstr(text, "Game Over")) {
            return text;
        }
    }
    fail();
    return "";
}

TEST(the_player_is_x_and_is_not_asked) {
    new_board();
    assert_string_equal(type("*"),
                        "*\n\nTic-Tac-Toe:\n  1 2 3\n1 - - -\n2 - - -\n3 - - -\n\n" YOUR_MOVE);
    assert_int_equal(last_board(type("22"))[4], 'X');
}

TEST(each_game_ends_with_its_tally_and_the_first_move_alternates) {
    static const char *const WAYS[] = {"6", "6\n7", "6\n0\n7"};
    FOR_EACH(way, WAYS) {
        new_board();
        type(*way);
        const char *text = type("*");
        for (uint32_t game = 0; game < 4; game++) {
            assert_int_equal(count_in(text, OPENS), (game + count_in(*way, "7")) % 2);
            const char *ending = formatted("%s", strstr(finish_game(), "***Game Over***\n"));
            const char *tally = strstr(type("score"), strchr(*way, '0') ? "Perfect" : "Unbeatable");
            assert_string_equal(ending, formatted("***Game Over***\n%s", tally));
            assert_ends_with(ending, PLAY_AGAIN);
            text = game % 2 ? type("Yes") : press("5");
        }
    }
}

TEST(anything_but_yes_goes_straight_to_the_menu) {
    static const char *const NO[] = {"", "n", "yess", "22", "menu"};
    FOR_EACH(answer, NO) {
        go_to(&ROUTES[AT_SERIES_AGAIN]);
        const char *text = type(*answer);
        assert_memory_equal(text + strlen(*answer), "\n\nTic-Tac-Toe ", 14);
        assert_ends_with(press("7"), MENU_END); // no result is left to dismiss
    }
}

TEST(a_resumed_game_is_still_part_of_its_series) {
    go_to(&ROUTES[AT_SERIES_AGAIN]);
    assert_contains(type("y"), OPENS);
    reboot();
    type("4\n0\n3");
    assert_contains(finish_game(), "***\nUnbeatable: you 0"); // as the game began
    const char *next = type("y");
    assert_lacks(next, OPENS);
    assert_contains(next, "vanishes"); // as is set now
    assert_contains(finish_game(), "***\nEasy: you");
}

TEST(a_single_game_after_a_series_is_single) {
    go_to(&ROUTES[AT_SERIES_AGAIN]);
    type("y\nmenu\n2\nx\n22");
    reboot();
    type("3");
    assert_ends_with(finish_game(), MENU_END);
}
