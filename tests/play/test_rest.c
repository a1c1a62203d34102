// Going dark after five minutes, powering down, and waking.
#include "../support/talk.h"

enum { REST_MS = 300000, ASLEEP_MS = REST_MS + 2000 };

#define CENTRE_X (1U << 4)

static void expect_dark(void) {
    for (uint32_t look = 0; look < 2100 / RIG_SAMPLE_MS; look++) {
        assert_int_equal(rig_sample_leds().lit, 0);
    }
}

TEST(it_is_dark_after_five_minutes_and_not_before_and_a_key_only_wakes_it) {
    new_board();
    press("1");
    pass_ms(20000);
    rig_hold_keys("5");
    pass_ms(50);
    rig_hold_keys("");
    pass_ms(REST_MS - 50);
    assert_true(rig_sample_leds().lit & CENTRE_X);
    assert_false(rig_is_powered_down());
    pass_ms(700);
    expect_dark();
    assert_true(rig_is_powered_down());
    heard();

    assert_string_equal(press("1"), "");
    assert_true(rig_sample_leds().lit & CENTRE_X);

    rig_hold_keys("9"); // and again, though this key stays down
    pass_ms(ASLEEP_MS);
    assert_string_equal(last_board(heard()), "....X...O");
    assert_true(rig_is_powered_down());
    rig_hold_keys("");
    expect_dark();
    assert_true(rig_is_powered_down());
    assert_string_equal(press("9"), "");
    assert_string_equal(last_board(press("1")), "X...X...O");
}

TEST(a_serial_user_never_loses_a_byte) {
    new_board();
    press("15");
    send_text("\x11"); // any byte at all, even one that is dropped
    pass_ms(ASLEEP_MS);
    expect_dark();
    assert_false(rig_is_powered_down());
    assert_string_equal(last_board(type("0 0")), "O...X....");
    assert_true(rig_sample_leds().lit & CENTRE_X);
}

TEST(a_board_that_nobody_has_touched_stays_up_too) {
    new_board();
    pass_ms(ASLEEP_MS);
    expect_dark();
    assert_false(rig_is_powered_down());
    assert_string_equal(press("1"), "");
    assert_ends_with(press("1"), X_TO_MOVE);
}

TEST(a_byte_wakes_a_handheld_at_the_cost_of_its_line) {
    new_board();
    press("15");
    pass_ms(ASLEEP_MS);
    start_sending(repeated("0 0 0 1\r", TIMES_9600));
    pass_ms(300);
    assert_string_equal(heard(), "\n" LOST O_TO_MOVE);
    assert_true(rig_sample_leds().lit & CENTRE_X);
    pass_ms(ASLEEP_MS);
    assert_false(rig_is_powered_down());
    assert_string_equal(last_board(type("2 2")), "....X...O");
}

TEST(being_woken_is_no_byte) {
    new_board();
    press("15");
    pass_ms(ASLEEP_MS);
    start_sending("1");
    pass_ms(300);
    assert_contains(heard(), LOST);
    pass_ms(ASLEEP_MS);
    assert_true(rig_is_powered_down());
}

TEST(two_keys_at_once_wake_it_too) {
    new_board();
    press("15");
    pass_ms(ASLEEP_MS);
    rig_hold_keys("12");
    pass_ms(100);
    assert_true(rig_sample_leds().lit & CENTRE_X);
    rig_hold_keys("");
    pass_ms(700);
    assert_string_equal(heard(), "\n" LOST O_TO_MOVE);
    assert_true(rig_sample_leds().lit & CENTRE_X);
}

TEST(rest_ends_a_wiring_test) {
    new_board();
    press("9");
    for (uint8_t minute = 0; minute < 5; minute++) {
        assert_lacks(heard(), CHOOSE);
        pass_ms(60300);
    }
    assert_ends_with(heard(), MENU_END);
    expect_dark();
    assert_true(rig_is_powered_down());
    assert_ends_with(press("11"), X_TO_MOVE);
}
