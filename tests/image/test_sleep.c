// Power-down at the level of the pins and registers, and the moments around it.
// Five minutes take seconds to simulate, so each trial goes on from the same moment in a copy.
#include "../../sim/wiring.h"
#include "rig.h"

enum { ACSR = 0x50, ACD = 0x80, MCUCR = 0x55, BODS = 0x40, PCICR = 0x68, ADCSRA = 0x7A };
enum { JUST_BEFORE_POWER_DOWN_MS = 301100 };

#define CENTRE_X (1U << 4)
#define LOST_AT_O "\n" LOST O_TO_MOVE

static void play_a_move_and_wait(uint32_t milliseconds) {
    new_board();
    press("1");
    rig_hold_keys("5");
    pass_ms(50);
    rig_hold_keys("");
    pass_ms(milliseconds - 50);
    heard();
}

static void expect_awake_where_it_was(void) {
    pass_ms(200);
    assert_string_equal(heard(), "");
    assert_true(rig_sample_leds().lit & CENTRE_X);
    assert_int_equal(rig_uno()->chip.avr->data[PCICR], 0);
    assert_string_equal(last_board(press("1")), "O...X....");
}

static void wake_by_key(uint32_t key) {
    rig_hold_keys(formatted("%c", CIRCUIT_KEY_LABELS[key]));
    pass_ms(40);
    rig_hold_keys("");
    expect_awake_where_it_was();
}

// It is open again by the time that the clock has started.
static void wake_by_bouncing_key(uint32_t open_ms) {
    rig_hold_keys("9");
    rig_run_us(300);
    rig_hold_keys("");
    pass_ms(open_ms);
    wake_by_key(10);
}

static void wake_by_byte(uint32_t byte) {
    rig_send((uint16_t)byte);
    pass_ms(100);
    assert_string_equal(heard(), "");
    pass_ms(200);
    assert_string_equal(heard(), LOST_AT_O);
    assert_string_equal(last_board(type("0 0")), "O...X....");
}

static void brush_a_key(uint32_t microseconds) {
    rig_hold_keys("9");
    rig_run_us(microseconds);
    rig_hold_keys("");
    pass_ms(303000);
    assert_true(rig_is_powered_down());
}

// The line is "2 1 0", of which the 2 wakes the chip. The rest would be a move.
static void expect_the_rest_to_be_lost(uint32_t key_after_us, uint32_t pause_ms) {
    rig_send('2');
    if (pause_ms == 0) {
        start_sending(formatted("%s1 0\r", repeated(" ", TIMES_9600)));
    }
    rig_run_us(key_after_us);
    rig_hold_keys("A");
    pass_ms(40);
    rig_hold_keys("");
    if (pause_ms > 0) {
        pass_ms(pause_ms);
        start_sending(" 1 0\r");
    }
    pass_ms(300);
    assert_string_equal(heard(), LOST_AT_O);
    assert_string_equal(last_board(type("0 0")), "O...X....");
}

static void press_during_a_sent_line(uint32_t microseconds) {
    expect_the_rest_to_be_lost(microseconds, 0);
}

static void press_during_a_typed_line(uint32_t microseconds) {
    expect_the_rest_to_be_lost(microseconds, 4000);
}

// The key is down when the clock starts, and it hides the 2. The sender pauses before the rest.
static void press_during_a_slow_line(uint32_t pause_ms) {
    rig_hold_keys("A");
    rig_send('2');
    pass_ms(pause_ms);
    start_sending(" 1 0\r");
    pass_ms(40);
    rig_hold_keys("");
    pass_ms(300);
    assert_string_equal(heard(), LOST_AT_O);
}

static void type_after_a_key(uint32_t bounces) {
    if (bounces) {
        wake_by_bouncing_key(5);
        pass_ms(5000);
    } else {
        wake_by_key(0);
    }
    assert_string_equal(last_board(type("2 2")), "O...X...X");
}

static void let_go_with_chatter(uint32_t seed) {
    const uint16_t held = rig_uno()->circuit.keys_down;
    for (uint32_t bounces = seed % 8; bounces > 0; bounces--) {
        circuit_set_keys(&rig_uno()->circuit, 0);
        rig_run_us(100 + (uint32_t)rand_r(&seed) % 1000);
        circuit_set_keys(&rig_uno()->circuit, held);
        rig_run_us(100 + (uint32_t)rand_r(&seed) % 1000);
    }
    rig_hold_keys("");
    pass_ms(1200);
    assert_true(rig_is_powered_down());
    wake_by_key(5);
}

static void press_beside_the_held_key(uint32_t column) {
    circuit_set_keys(&rig_uno()->circuit, (uint16_t)(rig_uno()->circuit.keys_down | 1U << column));
    pass_ms(100);
    assert_true(rig_sample_leds().lit & CENTRE_X);
}

// The key wakes the chip and stays down. It must power down again, with the lamp out.
static void hold_a_key(uint32_t key) {
    Uno *uno = rig_uno();
    circuit_set_keys(&uno->circuit, (uint16_t)(1U << key));
    pass_ms(JUST_BEFORE_POWER_DOWN_MS + 1000);
    assert_true(rig_is_powered_down());
    assert_int_equal(circuit_level(&uno->circuit, CIRCUIT_LAMP), LEVEL_LOW);
    const uint64_t stopped_at = uno->power.stopped_at;
    pass_ms(600000);
    assert_int_equal(uno->power.stopped_at, stopped_at);
    for (uint32_t round = 0; round < 10; round++) {
        try_in_a_copy(let_go_with_chatter, random_below(UINT16_MAX));
    }
    try_in_a_copy(press_beside_the_held_key, (key + 1) % CIRCUIT_KEY_SIDE);
    try_in_a_copy(wake_by_byte, '1');
}

TEST(a_handheld_at_rest_drives_nothing_for_a_day_and_anything_wakes_it) {
    Uno *uno = rig_uno();
    play_a_move_and_wait(JUST_BEFORE_POWER_DOWN_MS);
    bool brown_out_was_off = false;
    while (uno->chip.clock == CLOCK_RUNNING) {
        chip_step(&uno->chip);
        brown_out_was_off = uno->chip.avr->data[MCUCR] & BODS;
    }
    assert_true(brown_out_was_off);
    assert_int_equal(uno->chip.avr->data[ACSR], ACD);
    assert_int_equal(uno->chip.avr->data[ADCSRA], 0);
    for (uint8_t pin = 0; pin < CIRCUIT_PINS; pin++) {
        const bool is_low = pin == CIRCUIT_LAMP || memchr(WIRED_KEY_ROWS, pin, CIRCUIT_KEY_SIDE);
        assert_int_equal(circuit_level(&uno->circuit, pin), is_low ? LEVEL_LOW : LEVEL_HIGH);
    }

    const uint64_t day = CYCLES_PER_MS * 1000 * 60 * 60 * 24;
    const uint64_t asleep_before = uno->chip.asleep_cycles;
    circuit_read_meter(&uno->circuit);
    run_cycles(uno, day);
    assert_int_equal(uno->chip.asleep_cycles - asleep_before, day);
    assert_int_equal(circuit_read_meter(&uno->circuit).driven, 0);

    for (uint32_t key = 0; key < 16; key++) {
        try_in_a_copy(wake_by_key, key);
        try_in_a_copy(wake_by_bouncing_key, key);
        try_in_a_copy(wake_by_byte, key * 17);
        try_in_a_copy(press_during_a_sent_line, key * 1300);
        try_in_a_copy(press_during_a_typed_line, 1200 + key * 1200);
        try_in_a_copy(press_during_a_slow_line, 5 + key * 6);
    }
    try_in_a_copy(type_after_a_key, false);
    try_in_a_copy(type_after_a_key, true);
    try_in_a_copy(brush_a_key, 1000);
    for (uint32_t side = 0; side < rig_rounds_of(CIRCUIT_KEY_SIDE); side++) {
        try_in_a_copy(hold_a_key, side * (CIRCUIT_KEY_SIDE + 1)); // each row and each column
    }
}

static void press_later(uint32_t microseconds) {
    rig_run_us(microseconds);
    wake_by_key(microseconds % 11);
}

// Until the clock stops the byte is taken; from then on its loss is reported. It never just
// vanishes.
static void send_later(uint32_t microseconds) {
    rig_run_us(microseconds);
    const bool was_well_before = uno_cycle(rig_uno()) + 200 < rig_uno()->power.stopped_at;
    rig_send('?');
    pass_ms(300);
    const char *text = heard();
    assert_true(strcmp(text, "?") == 0 || (!was_well_before && strcmp(text, LOST_AT_O) == 0));
}

static void press_at_cycle(uint32_t cycles) {
    run_cycles(rig_uno(), cycles);
    wake_by_key(0);
}

static void send_at_cycle(uint32_t cycles) {
    run_cycles(rig_uno(), cycles);
    send_later(0);
}

TEST(no_press_or_byte_at_any_moment_of_falling_asleep_is_slept_through) {
    Uno *uno = rig_uno();
    play_a_move_and_wait(JUST_BEFORE_POWER_DOWN_MS);
    uint64_t start = uno_cycle(uno);
    while (!rig_is_powered_down()) {
        rig_run_us(100);
    }
    const uint64_t cycles_to_go = uno->power.stopped_at - start;

    play_a_move_and_wait(JUST_BEFORE_POWER_DOWN_MS);
    start = uno_cycle(uno);
    uno->power.stopped_at = start + cycles_to_go; // as it is going to be
    run_cycles(uno, cycles_to_go - 15 * CYCLES_PER_MS);
    for (uint32_t microseconds = 0; microseconds < 17000; microseconds += 199) {
        try_in_a_copy(press_later, microseconds);
        try_in_a_copy(send_later, microseconds);
    }
    run_cycles(uno, start + cycles_to_go - 100 - uno_cycle(uno));
    for (uint32_t cycles = 0; cycles < 130; cycles++) {
        try_in_a_copy(press_at_cycle, cycles);
        try_in_a_copy(send_at_cycle, cycles);
    }
    assert_false(rig_is_powered_down());
    run_cycles(uno, 130);
    assert_true(rig_is_powered_down());
}
