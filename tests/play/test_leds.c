// Every picture on the LEDs, in both modes, watched over time. In octal a digit is a row, the top
// row last.
#include "../support/talk.h"

enum { LED_COUNT = 18 };

// What the 18 LEDs did during a stretch of time: X in bits 0 to 8, O in bits 9 to 17.
typedef struct {
    uint32_t steady, blinking;
    uint32_t always_dim, ever_bright;
    uint32_t lit_ms[LED_COUNT], dim_ms[LED_COUNT], flashes[LED_COUNT];
} LedHistory;

#define X(cells) ((uint32_t)(cells))
#define O(cells) ((uint32_t)(cells) << 9)

static LedHistory watch(uint32_t milliseconds) {
    LedHistory history = {.steady = UINT32_MAX};
    uint32_t before = rig_sample_leds().lit;
    for (uint32_t time = RIG_SAMPLE_MS; time < milliseconds; time += RIG_SAMPLE_MS) {
        const LedSample now = rig_sample_leds();
        history.steady &= now.lit;
        history.blinking |= now.lit;
        history.ever_bright |= now.lit & ~now.dim;
        for (uint8_t led = 0; led < LED_COUNT; led++) {
            history.lit_ms[led] += (now.lit >> led & 1) * RIG_SAMPLE_MS;
            history.dim_ms[led] += (now.dim >> led & 1) * RIG_SAMPLE_MS;
            history.flashes[led] += (now.lit & ~before) >> led & 1;
        }
        before = now.lit;
    }
    history.always_dim = history.blinking & ~history.ever_bright;
    history.blinking &= ~history.steady;
    return history;
}

#define assert_leds(history, steady_leds, blinking_leds)                                           \
    do {                                                                                           \
        const LedHistory seen = (history);                                                         \
        assert_int_equal(seen.steady, steady_leds);                                                \
        assert_int_equal(seen.blinking, blinking_leds);                                            \
    } while (0)

static bool shows_within(uint32_t milliseconds, uint32_t picture) {
    for (uint32_t time = 0; time < milliseconds; time += RIG_SAMPLE_MS) {
        if (rig_sample_leds().lit == picture) {
            return true;
        }
    }
    return false;
}

TEST(at_the_menu_a_light_sweeps_the_top_row_above_the_settings) {
    new_board();
    assert_leds(watch(2500), O(0010), X(0007));
    assert_true(shows_within(1000, X(1) | O(0010)) && shows_within(300, X(2) | O(0010)) &&
                shows_within(300, X(4) | O(0010)) && shows_within(300, X(2) | O(0010)));
    type("5");
    assert_leds(watch(1100), O(0020), X(0007));
    type("1\n1 1\nmenu\n6\n7");
    assert_leds(watch(1100), X(0004) | O(0140), X(0003)); // 3 stays lit, for a game to resume
    assert_in_range(watch(2000).dim_ms[2], 1400, 1600);
    type("8");
    assert_leds(watch(1100), X(0144), X(0003));
}

TEST(at_the_menu_cell_8_fades_away_if_marks_vanish) {
    static const char *const WAYS[] = {"0", "8\n0"};
    FOR_EACH(way, WAYS) {
        new_board();
        type(*way);
        const uint32_t led = way == WAYS ? O(0200) : X(0200);
        const LedHistory history = watch(3000);
        assert_in_range(history.dim_ms[__builtin_ctz(led)], 1400, 1600);
        assert_int_equal(history.blinking, X(0007) | led);
        assert_true(history.ever_bright & led);
    }
}

TEST(the_two_marks_to_choose_lie_on_their_keys) {
    go_to(&ROUTES[AT_MARK]);
    assert_leds(watch(500), X(0001) | O(0002), 0);
    type("menu\n8\n2");
    assert_leds(watch(1000), X(0001), X(0002));
}

TEST(an_empty_board_against_the_computer_glows_in_the_players_colour) {
    static const struct {
        const char *way;
        uint32_t leds;
    } CASES[] = {{"2\nx", X(0777)},
                 {"2\no", O(0777)},
                 {"8\n2\no", X(0777)},
                 {"*\n22\nundo", X(0777)},
                 {"*\n44", X(0777)}};
    FOR_EACH(one, CASES) {
        new_board();
        type(one->way);
        const LedHistory history = watch(6000);
        assert_leds(history, 0, one->leds);
        assert_int_equal(history.always_dim, one->leds);
        assert_in_range(history.lit_ms[__builtin_ctz(one->leds)], 4300, 4700);
        assert_in_range(history.flashes[__builtin_ctz(one->leds)], 5, 6);
    }
}

TEST(an_empty_board_for_two_flashes_at_once) {
    go_to(&ROUTES[AT_AGAIN]);
    start_sending("y\r");
    assert_true(shows_within(100, X(0777)));
    assert_in_range(watch(4500).flashes[0], 2, 2);
}

TEST(the_marks_that_go_next_are_dim_in_both_modes) {
    new_board();
    type("0\n1\n0 0 1 1 0 1 0 2");
    assert_int_equal(watch(1000).always_dim, 0);
    type("2 0");
    assert_int_equal(watch(1000).always_dim, X(0001));
    type("1 0 1 2");
    LedHistory history = watch(1200);
    assert_leds(history, X(0142) | O(0034), 0);
    assert_int_equal(history.always_dim, X(0002) | O(0020));
    type("menu\n8\n3");
    history = watch(1200);
    assert_leds(history, X(0142), X(0034));
    assert_int_equal(history.always_dim, X(0022));
}

TEST(the_marks_follow_each_move) {
    go_to(&ROUTES[AT_ROW]);
    for (const char *key = "1453698*82"; *key; key++) {
        const uint32_t marks = marks_of(last_board(press(formatted("%c", *key))));
        assert_leds(watch(1200), marks, 0);
    }
}

TEST(the_free_cells_flash_in_the_movers_colour) {
    go_to(&ROUTES[AT_ROW]);
    type("1 1");
    LedHistory history = watch(6300);
    assert_leds(history, X(0020), O(0757));
    assert_int_equal(history.flashes[9], 3);
    assert_in_range(history.lit_ms[9], 3 * 130, 3 * 170);
    type("0 0");
    assert_leds(watch(2200), X(0020) | O(0001), X(0756));
}

TEST(in_one_colour_o_blinks_and_the_turn_is_one_flash_or_two) {
    new_board();
    type("8\n1\n1 1");
    LedHistory history = watch(4300);
    assert_leds(history, X(0020), X(0757));
    assert_int_equal(history.flashes[0], 2 * 2);
    assert_in_range(history.lit_ms[0], 2 * 80, 2 * 140);
    type("0 0");
    assert_leds(watch(1000), X(0020), X(0001));
    history = watch(4000);
    assert_int_equal(history.flashes[8], 2);
    assert_int_equal(history.flashes[0], 10);
}

TEST(the_computers_reply_comes_after_half_a_second_and_blinks_for_under_one) {
    go_to(&ROUTES[AT_MOVE]);
    start_sending("22\r");
    pass_ms(200);
    const char *text = heard();
    assert_ends_with(text, YOUR_MOVE); // the text has not waited
    const uint32_t marks = marks_of(last_board(text));
    assert_leds(watch(270), X(0020), 0);
    assert_true(shows_within(60, marks));
    const LedHistory history = watch(850);
    assert_leds(history, X(0020), marks & O(0777));
    assert_int_equal(history.flashes[__builtin_ctz(marks & O(0777))], 4);
    assert_leds(watch(5000), marks, 0);

    type("menu\n8\n2\nx");
    const char *board = last_board(type("22"));
    const size_t reply = (size_t)(strchr(board, 'O') - board);
    pass_ms(300);
    const uint32_t at_first = watch(800).flashes[reply];
    assert_true(at_first > watch(800).flashes[reply]);
}

TEST(the_computers_opening_comes_on_a_dark_board) {
    new_board();
    const uint32_t mark = marks_of(last_board(type("7\n2\no")));
    assert_leds(watch(200), 0, 0);
    assert_true(shows_within(200, mark));
}

TEST(a_quick_player_never_sees_a_stale_reply) {
    go_to(&ROUTES[AT_MOVE]);
    type("22\nundo");
    assert_int_equal(watch(2000).ever_bright, 0);
}

TEST(a_refused_cell_flickers) {
    static const char *const WAYS[] = {"1\n1 1\n1 1", "8\n1\n1 1\n1 1", "2\nx\n22\n22"};
    FOR_EACH(way, WAYS) {
        new_board();
        type(*way);
        const LedHistory history = watch(700);
        assert_int_equal(history.blinking, X(0020));
        assert_in_range(history.flashes[4], 6, 8);
        pass_ms(100);
        assert_int_equal(watch(900).steady & X(0020), X(0020));
    }
}

TEST(the_hinted_cell_blinks_brightly_until_the_next_move) {
    go_to(&ROUTES[AT_ROW]);
    assert_contains(type("0 0 2 2 0 1\nhint"), "Try 0 2.");
    assert_leds(watch(1400), X(0003) | O(0400), O(0004));
    const LedHistory history = watch(2000);
    assert_int_equal(history.flashes[9 + 2], 2);
    assert_in_range(history.lit_ms[9 + 2], 950, 1050);
    assert_in_range(history.dim_ms[9 + 2], 0, 4 * RIG_SAMPLE_MS); // a look that meets an edge
    type("2 0");
    assert_leds(watch(1000), X(0003) | O(0500), 0);
    type("hint");
    assert_leds(watch(1000), X(0003) | O(0500), X(0004));
    type("menu\n2\no\nhint");
    assert_leds(watch(1000), 0, O(0001));
}

TEST(the_winning_line_blinks_until_the_next_input) {
    go_to(&ROUTES[AT_AGAIN]);
    assert_leds(watch(5000), O(0030), X(0007));
    assert_leds(watch(1000), O(0030), X(0007));
    type("y\n0 1 1 1 0 2 1 2 1 0 2 1 2 0 2 2 0 0");
    assert_leds(watch(1000), O(0660), X(0117)); // two lines at once
}

TEST(a_loss_is_a_slow_line_among_dim_marks_until_a_key) {
    new_board();
    type(LOSE_AS_O);
    pass_ms(500);
    LedHistory history = watch(5000);
    assert_leds(history, O(0013), X(0124));
    assert_int_equal(history.always_dim, O(0013));
    assert_int_equal(history.flashes[2], 5);
    press("1");
    assert_leds(watch(1100), O(0040), X(0007));

    type("8\n" LOSE_AS_O);
    pass_ms(500);
    history = watch(5000);
    assert_leds(history, 0, X(0124));
    assert_int_equal(history.flashes[2], 5);
    type("");
    assert_leds(watch(1100), X(0040), X(0007));
}

TEST(beating_the_computer_is_a_quick_line_in_turn_with_fireworks) {
    new_board();
    type(BEAT_EASY);
    assert_true(shows_within(2000, O(0020)) && shows_within(120, X(0252)) &&
                shows_within(120, O(0505)));
    assert_true(shows_within(2000, X(0645) | O(0132)) && shows_within(120, X(0201) | O(0132)));
    assert_true(shows_within(2000, X(0020)) && shows_within(120, O(0252)) &&
                shows_within(120, X(0505)));
    new_board();
    type("8\n" BEAT_EASY);
    assert_true(shows_within(2000, X(0020)) && shows_within(120, X(0252)) &&
                shows_within(120, X(0505)));
    assert_true(shows_within(2000, X(0444)) && shows_within(120, 0));
}

TEST(in_one_colour_the_line_takes_turns_with_the_winners_letter) {
    new_board();
    type("8\n1\n" X_WINS_TOP_ROW);
    assert_true(shows_within(2000, X(0007)) && shows_within(2000, 0) &&
                shows_within(2000, X(0525)));
    assert_false(shows_within(4000, X(0757)));
    type("y\n" O_WINS_MIDDLE_ROW);
    assert_true(shows_within(2000, X(0070)) && shows_within(2000, 0) &&
                shows_within(2000, X(0757)));
    assert_false(shows_within(4000, X(0525)));
}

TEST(in_a_tie_the_two_sides_take_turns) {
    new_board();
    type("1\n" TIE);
    assert_leds(watch(3000), 0, X(0361) | O(0416));
    assert_true(shows_within(500, X(0361)) && shows_within(500, O(0416)));
    type("n\n8\n1\n" TIE);
    assert_leds(watch(3000), 0, X(0777));
    assert_true(shows_within(500, X(0361)) && shows_within(500, X(0416)));
}
