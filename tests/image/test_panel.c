// The keypad and the LEDs at the level of the pins: bounce, ghosts, refresh and brightness.
#include <sys/param.h>

#include "../../sim/wiring.h"
#include "../support/pitch.h"
#include "rig.h"

enum { CHATTER_US = 15000, GLITCH_US = 1990, FRAME_US = 5000, PRESS_US = 60000 };
enum { REFRESH_HZ = 200, DIM_REFRESH_HZ = 50, BRIGHT_PERMILLE = 1000 };
// Sets of LEDs. In octal a digit is a row, the top row last.
enum { ALL_X_LEDS = 0777 };

static void hold(const char *labels, uint32_t microseconds) {
    rig_hold_keys(labels);
    rig_run_us(microseconds);
}

static void chatter(const char *label) {
    for (uint32_t left = CHATTER_US, span = 0; left > 0; left -= span) {
        span = 100 + random_below(6000);
        span = span < left ? span : left;
        hold(random_below(2) ? label : "", span);
    }
}

static const char *let_go(void) {
    hold("", 50000);
    return send_text("");
}

TEST(a_bouncing_1_starts_a_game_and_plays_no_cell) {
    for (uint8_t round = 0; round < 60; round++) {
        new_board();
        rig_run_us(random_below(FRAME_US));
        chatter("1");
        hold("1", 10000 + random_below(30000));
        chatter("1");
        assert_string_equal(last_board(let_go()), ".........");
    }
}

TEST(a_glitch_is_no_press_at_any_phase_even_while_printing) {
    go_to(&ROUTES[AT_ROW]);
    for (uint32_t round = 0; round < 300; round++) {
        if (round % 20 == 0) {
            start_sending("hint\r");
        }
        hold(formatted("%u", 1 + round % 9), GLITCH_US);
        hold("", 20000 + random_below(FRAME_US));
    }
    assert_string_equal(shown_board(), ".........");
}

TEST(a_long_hold_is_one_press_and_lights_d13) {
    const Circuit *circuit = &rig_uno()->circuit;
    new_board();
    assert_int_equal(circuit_level(circuit, CIRCUIT_LAMP), LEVEL_LOW);
    hold("1", 70000000);
    assert_int_equal(circuit_level(circuit, CIRCUIT_LAMP), LEVEL_HIGH);
    assert_string_equal(last_board(let_go()), ".........");
    assert_int_equal(circuit_level(circuit, CIRCUIT_LAMP), LEVEL_LOW);
}

TEST(the_ghost_key_is_on_the_pins_but_never_played) {
    static const char *const RELEASES[][2] = {
        {"24", "4"}, {"24", "2"}, {"14", "4"}, {"14", "1"}, {"12", "2"}};
    FOR_EACH(release, RELEASES) {
        go_to(&ROUTES[AT_ROW]);
        hold("1", PRESS_US);
        hold("12", PRESS_US);
        hold("124", PRESS_US);
        while (circuit_level(&rig_uno()->circuit, WIRED_KEY_ROWS[1]) != LEVEL_LOW) {
            rig_run_us(100);
        }
        assert_int_equal(circuit_level(&rig_uno()->circuit, WIRED_KEY_COLUMNS[1]),
                         LEVEL_LOW); // as if 5 were down
        hold((*release)[0], PRESS_US);
        hold((*release)[1], PRESS_US);
        assert_string_equal(last_board(let_go()), "X........");
    }
}

TEST(a_key_down_at_reset_is_no_press) {
    new_board();
    rig_hold_keys("1");
    assert_ends_with(reboot(), MENU_END);
    pass_ms(1000);
    assert_string_equal(let_go(), "");
    assert_ends_with(press("1"), X_TO_MOVE);
}

TEST(presses_during_a_long_print_are_kept_in_order) {
    go_to(&ROUTES[AT_ROW]);
    const size_t helps = (size_t)3 * TIMES_9600;
    start_sending(repeated("?\r", helps));
    for (const char *key = "5193"; *key; key++) {
        hold("", 45000);
        hold(formatted("%c", *key), 45000);
    }
    assert_true(count_in(heard(), X_TO_MOVE) < helps); // it is still printing
    let_go();
    assert_string_equal(shown_board(), "O.O.X...X");
}

// A short is a fault in the virtual Uno, and the rig fails the test at any fault.
TEST(no_keys_short_two_outputs) {
    new_board();
    for (uint32_t round = 0; round < 500; round++) {
        circuit_set_keys(
            &rig_uno()->circuit,
            round == 0 ? UINT16_MAX
                       : (uint16_t)(random_below(65536) | circuit_key('1') | circuit_key('4')));
        pass_ms(10);
    }
    assert_string_equal(let_go(), "");
}

// In thousandths of one LED's share of the time, which is a ninth.
static uint64_t brightness(const LedMeter *meter, int led) {
    return meter->lit_cycles[led] * CIRCUIT_CELLS * BRIGHT_PERMILLE / meter->cycles;
}

static void expect_even_light(const LedMeter *meter, uint32_t leds) {
    assert_int_equal(meter->driven, leds);
    assert_int_equal(meter->most_at_once, 1);
    assert_false(meter->driven_backwards);
    for (uint8_t led = 0; led < CIRCUIT_LEDS; led++) {
        if (leds >> led & 1) {
            assert_true(meter->flashes[led] >= REFRESH_HZ * meter->cycles / CHIP_HZ);
            assert_in_range(brightness(meter, led), BRIGHT_PERMILLE - 25, BRIGHT_PERMILLE + 25);
        }
    }
}

TEST(one_mark_drives_no_other_led) {
    enum { ALL_LEDS = (1 << CIRCUIT_LEDS) - 1, MOST_SEEDS = 200 };
    // The computer's opening is the only mark that stands alone, so seeds are tried for each LED.
    uint32_t tested = 0;
    for (uint32_t seed = 0; seed < MOST_SEEDS && tested != ALL_LEDS; seed++) {
        new_board();
        type(formatted("seed %u\n7\n2\n%c", seed, seed % 2 ? 'x' : 'o'));
        const uint32_t led = marks_of(shown_board());
        assert_int_equal(__builtin_popcount(led), 1);
        if (!(tested & led)) {
            pass_ms(1500); // until it has come and stopped blinking
            const LedMeter meter = rig_meter(2000);
            expect_even_light(&meter, led);
            tested |= led;
        }
    }
    assert_int_equal(tested, ALL_LEDS);
}

TEST(light_is_even_at_200_hz_whatever_else_goes_on) {
    new_board();
    const uint32_t marks = marks_of(last_board(type("seed 0\n2\nx\n12\n33\n21")));
    pass_ms(1500);
    LedMeter meter = rig_meter(5000);
    expect_even_light(&meter, marks);

    start_sending(repeated("score reset\r", 500)); // floods the line, prints and writes EEPROM
    meter = rig_meter(2000);
    expect_even_light(&meter, marks);
    assert_contains(heard(), "Unbeatable: you 0");
}

TEST(a_dim_mark_has_a_third_of_the_light_at_50_hz_or_more) {
    new_board();
    type("0\n1\n0 0 1 1 0 1 0 2 2 0");
    const LedMeter meter = rig_meter(1000);
    assert_in_range(brightness(&meter, 0), BRIGHT_PERMILLE * 30 / 100, BRIGHT_PERMILLE * 36 / 100);
    assert_true(meter.flashes[0] >= DIM_REFRESH_HZ);
    assert_in_range(brightness(&meter, 1), BRIGHT_PERMILLE - 25, BRIGHT_PERMILLE + 25);
}

TEST(the_flash_for_a_turn_lasts_150_ms_at_most) {
    go_to(&ROUTES[AT_ROW]);
    type("1 1");
    const LedMeter meter = rig_meter(4500);
    assert_in_range(meter.flashes[CIRCUIT_CELLS] * RIG_FRAME_MS, 2 * 145, 2 * 150);
}

TEST(xs_mark_sounds_at_its_pitch) {
    go_to(&ROUTES[AT_ROW]);
    start_sending("1 1\r");
    pass_ms(40);
    assert_in_range(rig_tone(), X_MARK_HZ * 99 / 100, X_MARK_HZ * 101 / 100);
}

TEST(a_tune_harms_no_key_byte_save_or_brightness) {
    new_board();
    type("9");
    assert_int_not_equal(rig_tone(), 0);
    const LedMeter meter = rig_meter(800);
    expect_even_light(&meter, 1);

    go_to(&ROUTES[AT_AGAIN]);
    hold("5", 45000);
    assert_int_not_equal(rig_tone(), 0); // the lamp has yielded
    hold("", 0);
    start_sending("score reset\r");
    pass_ms(400);
    assert_int_not_equal(rig_tone(), 0);
    assert_contains(heard(), "Unbeatable: you 0, computer 0, ties 0\n" X_TO_MOVE);
    reboot();
    assert_contains(type("score"), "Two players: X 0, O 0");
}

// The winning tune has no pause, and its notes rise and fall. The panel's interrupt can delay an
// edge.
TEST(no_half_wave_is_longer_than_the_notes_around_it) {
    enum { SLACK_CYCLES = 400, STEP_US = 50 };
    const Piezo *piezo = &rig_uno()->circuit.piezo;
    for (uint8_t round = 0; round < 8; round++) {
        new_board();
        pass_ms(random_below(50));
        type(round % 2 ? "9" : "1\n1 1\nmenu\n9"); // a tone leaves the timer at another count
        uint64_t edges[4] = {0};
        uint32_t count = 0;
        while (uno_cycle(rig_uno()) - piezo->last_edge < 2 * CYCLES_PER_MS) {
            rig_run_us(STEP_US);
            if (piezo->last_edge != edges[3]) {
                memmove(edges, edges + 1, 3 * sizeof *edges);
                edges[3] = piezo->last_edge;
                const uint64_t longer = MAX(edges[1] - edges[0], edges[3] - edges[2]);
                assert_true(++count < 4 || edges[2] - edges[1] < longer + SLACK_CYCLES);
            }
        }
        assert_true(count > 4000);
    }
}

TEST(d13_is_low_after_every_tune) {
    for (uint8_t round = 0; round < 20; round++) {
        go_to(&ROUTES[AT_ROW]);
        rig_run_us(random_below(FRAME_US));
        type((const char *[]){"1 1", "3 3", "1 1 0 0"}[round % 3]);
        pass_ms(200);
        assert_int_equal(circuit_level(&rig_uno()->circuit, CIRCUIT_LAMP), LEVEL_LOW);
        assert_true(uno_cycle(rig_uno()) - rig_uno()->circuit.piezo.last_edge > 50 * CYCLES_PER_MS);
        assert_true(rig_uno()->circuit.piezo.half_wave < CYCLES_PER_MS); // it did not linger
    }
}

TEST(every_key_lights_d13) {
    new_board();
    type("9");
    pass_ms(1100); // after its tune, the wiring test is silent for 17 seconds
    for (const char *label = CIRCUIT_KEY_LABELS; *label; label++) {
        hold(formatted("%c", *label), 3 * FRAME_US);
        assert_int_equal(circuit_level(&rig_uno()->circuit, CIRCUIT_LAMP), LEVEL_HIGH);
        hold("", PRESS_US);
    }
}

TEST(one_colour_mode_leaves_the_o_anodes_floating) {
    new_board();
    type("8");
    circuit_read_meter(&rig_uno()->circuit);
    press("221#1145369827");
    pass_ms(3000);
    const LedMeter meter = circuit_read_meter(&rig_uno()->circuit);
    assert_int_equal(meter.driven, ALL_X_LEDS);
    assert_false(meter.driven_backwards);
}

TEST(with_nothing_to_show_every_led_line_floats) {
    go_to(&ROUTES[AT_ROW]);
    pass_ms(200); // past the first flash
    for (uint8_t round = 0; round < 50; round++) {
        rig_run_us(130);
        for (uint8_t line = 0; line < 3; line++) {
            const uint8_t pins[] = {WIRED_LED_ROWS[line], WIRED_X_ANODES[line],
                                    WIRED_O_ANODES[line]};
            FOR_EACH(pin, pins) {
                assert_int_equal(circuit_level(&rig_uno()->circuit, *pin), LEVEL_FLOATING);
            }
        }
    }
    assert_true(rig_uno()->circuit.pulled_up & 1U << CIRCUIT_RX);
}
