// The wiring test and the led command, held against the virtual Uno's own wiring.
#include "../../sim/wiring.h"
#include "../support/talk.h"

#define HELP "Press any key. Enter or # # ends the test.\n"

static const char *led_name(int led) {
    const int cell = led % 9;
    const uint8_t *anodes = led < 9 ? WIRED_X_ANODES : WIRED_O_ANODES;
    return formatted("LED %c%d: A%d D%d\n", led < 9 ? 'X' : 'O', cell + 1, anodes[cell % 3] - 14,
                     WIRED_LED_ROWS[cell / 3]);
}

static void expect_wiring_lap(uint8_t led_count) {
    const char *text = type("9");
    for (uint8_t step = 0; step <= led_count; step++) {
        const int led = step % led_count;
        assert_ends_with(text, led_name(led));
        assert_int_equal(rig_sample_leds().lit, 1 << led);
        pass_ms(1000 - RIG_SAMPLE_MS);
        text = heard();
    }
}

TEST(the_wiring_test_lights_and_names_each_led) {
    new_board();
    expect_wiring_lap(18);
    assert_ends_with(type("anything"), MENU_END);
    type("8");
    expect_wiring_lap(9);
    assert_ends_with(type(""), MENU_END);
}

TEST(the_wiring_test_names_each_key_and_ends_at_two_hashes) {
    static const char LABELS[] = RIG_KEY_LABELS;
    new_board();
    assert_lacks(send_text("9\r\n"), CHOOSE);
    for (int key = 0; key < 16; key++) {
        assert_contains(press(formatted("%c", LABELS[key])),
                        formatted("Key %c: D%d D%d\n", LABELS[key], WIRED_KEY_ROWS[key / 4],
                                  WIRED_KEY_COLUMNS[key % 4]));
    }
    assert_lacks(press("#"), CHOOSE);
    assert_ends_with(press("#"), MENU_END);
    assert_lacks(press("9#"), CHOOSE);
}

static void expect_steady(uint32_t leds) {
    for (uint32_t look = 0; look < 1100 / RIG_SAMPLE_MS; look++) {
        const LedSample sample = rig_sample_leds();
        assert_int_equal(sample.lit, leds);
        assert_int_equal(sample.dim, 0);
    }
}

TEST(led_lights_and_names_each_led_whatever_the_colour_setting) {
    new_board();
    for (int led = 0; led < 2 * 18; led++) {
        if (led == 18) {
            type("8");
        }
        const char *line = formatted("led %c%d", "xo"[led / 9 % 2], led % 9 + 1);
        assert_string_equal(type(line), formatted("%s\n%s" CHOOSE, line, led_name(led % 18)));
        assert_int_equal(rig_sample_leds().lit, 1 << led % 18);
    }
}

TEST(led_lights_a_whole_colour_at_every_prompt_and_saves_nothing) {
    const uint8_t *rows = WIRED_LED_ROWS;
    FOR_EACH(route, ROUTES) {
        go_to(route);
        uint8_t before[RIG_EEPROM_SIZE];
        memcpy(before, rig_eeprom(), sizeof before);
        const bool is_x = (route - ROUTES) % 2;
        const uint8_t *anodes = is_x ? WIRED_X_ANODES : WIRED_O_ANODES;
        const char *text = type(is_x ? "led x" : "led o");
        assert_ends_with(text, formatted("\nLED %c: A%d A%d A%d D%d D%d D%d\n%s", "OX"[is_x],
                                         anodes[0] - 14, anodes[1] - 14, anodes[2] - 14, rows[0],
                                         rows[1], rows[2], prompt_afresh(route)));
        expect_steady(is_x ? 0777 : 0777 << 9);
        assert_memory_equal(rig_eeprom(), before, sizeof before);
    }
}

TEST(led_takes_a_name_as_people_type_it) {
    static const char *const FORMS[] = {"LED O5", " led  o 5 ", "led 05"};
    new_board();
    FOR_EACH(form, FORMS) {
        assert_contains(type(*form), led_name(13));
    }
}

TEST(after_led_any_line_key_or_reset_brings_the_picture_back) {
    go_to(&ROUTES[AT_MOVE]);
    const uint32_t marks = marks_of(last_board(type("22")));
    type("led x1");
    expect_steady(1); // the reply comes meanwhile, unseen
    type("");
    pass_ms(300);
    expect_steady(marks);
    type("led x1");
    press("A");
    expect_steady(marks);
    type("led o9");
    reboot();
    assert_false(rig_sample_leds().lit >> 17);
}

TEST(led_and_its_end_show_at_once_and_not_at_the_pictures_next_step) {
    for (uint32_t delay_ms = 0; delay_ms < 50; delay_ms += 10) {
        go_to(&ROUTES[AT_MARK]);
        send_text("led o9");
        pass_ms(delay_ms);
        start_sending("\r");
        rig_run_us(3000);
        assert_int_equal(rig_sample_leds().lit, 1 << 17);
        send_text("");
        start_sending("\r");
        rig_run_us(3000);
        assert_int_equal(rig_sample_leds().lit, marks_of("XO......."));
    }
}

TEST(a_command_ends_the_wiring_test_and_runs) {
    new_board();
    const char *text = type("9\nset level medium");
    assert_contains(text, "[5] Medium");
    assert_ends_with(text, MENU_END);
    assert_contains(type("9\nscore"), "Two players: X 0");
    assert_contains(type("9\nstate"), "\"prompt\":\"menu\"");
    assert_int_equal(count_in(type("9\nmenu"), CHOOSE), 1);
    type("9\nled o9");
    expect_steady(1 << 17);
    assert_lacks(type("9\n1"), "Welcome"); // any other line only ends it
}

TEST(in_the_wiring_test_lost_input_and_a_long_line_are_said_and_it_goes_on) {
    new_board();
    type("9");
    rig_send('1' | RIG_FRAMING_ERROR);
    pass_ms(150);
    assert_ends_with(send_text(""), formatted(LOST "%s%s", HELP, led_name(1)));
    assert_ends_with(type(repeated("1", 65)),
                     formatted("Line too long. Try again.\n%s%s", HELP, led_name(2)));
}
