// Each compare output by itself, against the datasheet's "Compare Output Mode" tables.
#include "../../sim/wiring.h"
#include "../support/check.h"
#include "../support/shell.h"
#include "probe.h"
#include "rig.h"

enum { A, B };
enum { DISCONNECTED, TOGGLE, CLEAR, SET };
enum { TOP = 199, ICR = 299, START_UP_CYCLES = 1000, LONGEST_PWM_CYCLES = 2046 };

// "Alternate Functions of Port B" and "of Port D".
typedef struct {
    uint8_t timer, channel, pin;
} Output;
static const Output OUTPUTS[] = {{0, A, 6},  {0, B, 5},  {1, A, 9},
                                 {1, B, 10}, {2, A, 11}, {2, B, 3}};
#define TIMER_PINS (1U << 3 | 1U << 5 | 1U << 6 | 1U << 9 | 1U << 10 | 1U << 11)

// In cycles. A pin that stands still has a period of 0, and `high` is then its level.
typedef struct {
    uint64_t period, high;
} Wave;
#define ALWAYS(level) ((Wave){0, level})

static struct {
    uint32_t pin_set, high, have_changed;
    uint64_t rose_at;
    Wave wave;
} seen;

static void on_pins(void *owner) {
    const Circuit *circuit = owner;
    const uint32_t changed = (circuit->high & TIMER_PINS) ^ seen.high;
    seen.high ^= changed;
    seen.have_changed |= changed;
    if (changed & seen.high & seen.pin_set) {
        seen.wave.period = circuit->changed_at - seen.rose_at;
        seen.rose_at = circuit->changed_at;
    } else if (changed & seen.pin_set) {
        seen.wave.high = circuit->changed_at - seen.rose_at;
    }
}

// One program for every case, which it reads from the EEPROM. All six pins are outputs.
static Uno *uno;
static void open_program(void) {
    uno = probe_open(formatted(
        "struct { char timer, mode, com, force, port; unsigned a, b; } it;"
        "eeprom_read_block(&it, 0, 9); PORTB = PORTD = it.port; DDRB = 0x0E; DDRD = 0x68;"
        "volatile char *control = it.timer == 0 ? &TCCR0A : it.timer == 1 ? &TCCR1A : &TCCR2A;"
        "OCR0A = OCR2A = OCR1A = it.a; OCR0B = OCR2B = OCR1B = it.b;"
        "control[0] = it.com | it.mode & 3; control[1] = it.mode >> 2 << 3; ICR1 = %d;"
        "control[it.timer == 1 ? 2 : 1] |= it.force; control[1] |= !it.force;"
        "sei(); sleep_mode()",
        ICR));
    circuit_listen(&uno->circuit, on_pins, &uno->circuit);
}

typedef struct {
    uint8_t mode, output_mode;
    uint16_t compare; // channel A has TOP while channel B is tried
    bool forces;      // and leaves the timer stopped
    bool port_is_high;
} Setup;

static void expect_wave(const Output *output, Setup setup, Wave expected) {
    const uint16_t a = output->channel == A ? setup.compare : TOP;
    const uint16_t b = output->channel == B ? setup.compare : 7;
    const uint8_t bytes[] = {output->timer,
                             setup.mode,
                             (uint8_t)(setup.output_mode << (6 - 2 * output->channel)),
                             (uint8_t)(setup.forces << (7 - output->channel)),
                             setup.port_is_high ? 0xFF : 0,
                             (uint8_t)a,
                             (uint8_t)(a >> 8),
                             (uint8_t)b,
                             (uint8_t)(b >> 8)};
    memcpy(uno->eeprom.bytes, bytes, sizeof bytes);
    uno_reset(uno);
    run_cycles(uno, START_UP_CYCLES + 2 * LONGEST_PWM_CYCLES);
    seen = (__typeof__(seen)){1U << output->pin, .high = uno->circuit.high & TIMER_PINS};
    run_cycles(uno, 3 * (expected.period ? expected.period : LONGEST_PWM_CYCLES));
    const Wave wave = seen.have_changed ? seen.wave : ALWAYS(!!(seen.high & seen.pin_set));
    if (wave.period != expected.period || wave.high != expected.high) {
        fail_msg("pin %u, mode %u, COM %u, OCR %u: high for %u of %u cycles, not %u of %u",
                 output->pin, setup.mode, setup.output_mode, setup.compare, (uint32_t)wave.high,
                 (uint32_t)wave.period, (uint32_t)expected.high, (uint32_t)expected.period);
    }
    assert_int_equal(seen.have_changed & ~seen.pin_set, 0);
    assert_int_equal(seen.high & ~seen.pin_set,
                     setup.port_is_high ? TIMER_PINS & ~seen.pin_set : 0);
}

// "Waveform Generation Mode Bit Description".
typedef struct {
    bool is_16_bit;
    uint8_t mode;
    uint16_t top; // TOP stands for OCRnA
    bool has_two_slopes, toggles_a;
} Pwm;
// clang-format off
static const Pwm PWM_MODES[] = {
    {false, 1, 255, true, false}, {false, 3, 255, false, false},
    {false, 5, TOP, true, true},  {false, 7, TOP, false, true},
    {true, 1, 255, true, false},  {true, 2, 511, true, false},  {true, 3, 1023, true, false},
    {true, 5, 255, false, false}, {true, 6, 511, false, false}, {true, 7, 1023, false, false},
    {true, 8, ICR, true, false},  {true, 9, TOP, true, true},   {true, 10, ICR, true, false},
    {true, 11, TOP, true, true},  {true, 14, ICR, false, true}, {true, 15, TOP, false, true},
};
// clang-format on

static uint64_t period_of(const Pwm *pwm) {
    return pwm->has_two_slopes ? 2U * pwm->top : pwm->top + 1U;
}

static Wave wave_of(uint64_t period, uint64_t high) {
    return high % period == 0 ? ALWAYS(high > 0) : (Wave){period, high};
}

static void expect_pwm(const Output *output, const Pwm *pwm, uint16_t compare) {
    const uint64_t period = period_of(pwm);
    const uint64_t high = pwm->has_two_slopes ? 2U * compare : compare + 1U;
    Setup setup = {pwm->mode, CLEAR, compare, .port_is_high = random_below(2)};
    expect_wave(output, setup, wave_of(period, high));
    setup.output_mode = SET;
    expect_wave(output, setup, wave_of(period, period - high));
}

TEST(each_pin_has_every_kind_of_pwm_from_0_to_top_and_inverted) {
    open_program();
    FOR_EACH(output, OUTPUTS) {
        FOR_EACH(pwm, PWM_MODES) {
            if (pwm->is_16_bit != (output->timer == 1)) {
                continue;
            }
            expect_pwm(output, pwm, pwm->top);
            if (pwm->top != TOP || output->channel == B) {
                expect_pwm(output, pwm, 0);
                expect_pwm(output, pwm, 1);
                expect_pwm(output, pwm, (uint16_t)random_below(pwm->top));
                expect_pwm(output, pwm, (uint16_t)(pwm->top - 1));
            }
        }
    }
}

TEST(in_pwm_only_channel_a_toggles_and_only_in_some_modes) {
    open_program();
    FOR_EACH(output, OUTPUTS) {
        FOR_EACH(pwm, PWM_MODES) {
            if (pwm->is_16_bit == (output->timer == 1)) {
                const bool toggles = pwm->toggles_a && output->channel == A;
                const Wave square = {2 * period_of(pwm), period_of(pwm)};
                const Setup setup = {pwm->mode, TOGGLE, output->channel == A ? TOP : 50,
                                     .port_is_high = true};
                expect_wave(output, setup, toggles ? square : ALWAYS(1));
            }
        }
    }
}

TEST(without_pwm_a_match_toggles_clears_or_sets_each_pin) {
    open_program();
    FOR_EACH(output, OUTPUTS) {
        const uint8_t ctc = output->timer == 1 ? 4 : 2;
        const uint64_t counts = output->timer == 1 ? 65536 : 256;
        const uint64_t ctc_counts = output->channel == A ? 1 : TOP + 1;
        expect_wave(output, (Setup){0, TOGGLE, .compare = 50}, (Wave){2 * counts, counts});
        expect_wave(output, (Setup){ctc, TOGGLE, .compare = 0}, (Wave){2 * ctc_counts, ctc_counts});
        expect_wave(output, (Setup){ctc, SET, .compare = 50}, ALWAYS(1));
        expect_wave(output, (Setup){ctc, CLEAR, 50, .port_is_high = true}, ALWAYS(0));
        expect_wave(output, (Setup){ctc, DISCONNECTED, 50, .port_is_high = true}, ALWAYS(1));
    }
}

TEST(a_foc_bit_acts_as_a_match_but_not_in_pwm) {
    open_program();
    FOR_EACH(output, OUTPUTS) {
        expect_wave(output, (Setup){0, SET, .forces = true}, ALWAYS(1));
        expect_wave(output, (Setup){0, TOGGLE, .forces = true}, ALWAYS(1));
        expect_wave(output, (Setup){0, CLEAR, .forces = true}, ALWAYS(0));
        expect_wave(output, (Setup){1, SET, .forces = true}, ALWAYS(0));
    }
}

#define HALF_ON_9 "OCR1A = 127; TCCR1A = _BV(COM1A1) | 1; TCCR1B = 9;"

TEST(the_pin_is_read_and_interrupts_but_only_as_an_output) {
    static const struct {
        const char *body, *expected;
    } CASES[] = {
        {"OUTPUT(9);" HALF_ON_9
         "int n = 0; for (int i = 0; i < 1000; i++) n += PINB >> 1 & 1; send('0' + (n + 50) / 100)",
         "5"},
        {"OUTPUT(9); WATCH(9); PCICR = 1;" HALF_ON_9
         "TCCR1B = 11; sei(); _delay_ms(4.3); cli(); send('0' + interrupts)",
         "7"},
        {"WATCH(9);" HALF_ON_9 "_delay_ms(1); send('0' + PCIFR + PINB)", "0"},
        {"HIGH(9); WATCH(9);" HALF_ON_9 "_delay_ms(1); send('0' + PCIFR + PINB)", "2"},
        // A pulse of one cycle, in the middle of an instruction.
        {"OUTPUT(9); WATCH(9); TCNT1 = 9; TCCR1A = _BV(COM1A1) | 1; TCCR1B = 9;"
         "for (char n = 0; n < 40; n++) asm(\"lpm\\nlpm\"); send('0' + PCIFR)",
         "1"},
        // The port has its pin back, and the output has kept its level.
        {"OUTPUT(9); TCCR1A = 0xC0; TCCR1C = 0x80; TCCR1A = 0; TCCR1B = 1; _delay_ms(5);"
         "send('0' + PINB); TCCR1B = 0; TCCR1A = 0x80; send('0' + PINB)",
         "02"},
    };
    FOR_EACH(one, CASES) {
        run_ms(probe_open(one->body), 10);
        assert_string_equal(probe_output(), one->expected);
    }
}

// "Phase Correct PWM Mode": the two cases that give a transition without a match.
TEST(top_makes_up_for_a_match_that_was_missed_on_the_way_up) {
    static const char *const STARTS[] = {
        "OCR1A = 255; TCCR1A = 0x81; TCCR1B = 3; _delay_us(2500); OCR1A = 100; _delay_us(700)",
        "OCR1A = 100; TCCR1A = 0xC0; TCCR1C = 0x80; TCNT1 = 200; TCCR1A = 0x81; TCCR1B = 3;"
        "_delay_us(300)"};
    FOR_EACH(start, STARTS) {
        run_ms(probe_open(
                   formatted("OUTPUT(9); %s; send('0' + PINB); send('0' + TCNT1 / 100)", *start)),
               10);
        assert_string_equal(probe_output(), "02");
    }
}

TEST(power_down_holds_the_pin_and_a_reset_frees_it) {
    uno = probe_open("if (MCUSR & _BV(EXTRF)) { OUTPUT(9); for (;;); } OUTPUT(9);" HALF_ON_9
                     "loop_until_bit_is_set(PINB, 1); WDTCSR = _BV(WDIE); sei(); power_down()");
    run_ms(uno, 1);
    for (uint8_t look = 0; look < 50; look++) {
        run_cycles(uno, 37);
        assert_int_equal(circuit_level(&uno->circuit, 9), LEVEL_HIGH);
    }
    uno_reset(uno);
    run_ms(uno, 1);
    assert_int_equal(circuit_level(&uno->circuit, 9), LEVEL_LOW);
}

// The panel draws what this meter says. A row is lit while its pin is low.
TEST(a_timer_dims_an_led) {
    uno = probe_open("OUTPUT(X_1); HIGH(X_1); DDRB = 0x1E; DDRD = 0xFC; OCR1B = OCR2A = 63;"
                     "OCR0A = OCR0B = OCR1A = OCR2B = 63; TCCR0A = TCCR2A = 0xA3; TCCR1A = 0xA1;"
                     "TCCR0B = TCCR2B = 1; TCCR1B = 9");
    run_ms(uno, 1);
    circuit_read_meter(&uno->circuit);
    run_ms(uno, 16);
    const LedMeter meter = circuit_read_meter(&uno->circuit);
    for (uint8_t row = 0; row < 3; row++) {
        const bool is_dimmed = TIMER_PINS >> WIRED_LED_ROWS[row] & 1;
        assert_int_equal((meter.lit_cycles[(size_t)3 * row] * 100 + 500) / meter.cycles,
                         is_dimmed ? 75 : 100);
    }
}

TEST(the_trace_has_each_edge_at_its_own_cycle) {
    const char *image = probe_build("OUTPUT(9); OCR1A = 1; TCCR1A = _BV(COM1A1) | 1; TCCR1B = 9");
    expect_success(formatted(SIM
                             "--seconds 0.01 --vcd $T/vcd %s && awk '/^#/ { now = substr($0, 2) }"
                             " /^1J/ { rose = now } /^0J/ && rose { print int((now - rose) / 6) }'"
                             " $T/vcd | uniq -c",
                             image));
    assert_ends_with(shell_output, " 624 2\n");
}

// A sleep overshoots its event by a cycle, so a reading can come before the edge that it has
// passed.
TEST(the_meter_never_goes_back_in_time) {
    uno = probe_open("OUTPUT(11); TCCR2A = 0x40; TCCR2B = 1; sei(); sleep_mode()");
    run_ms(uno, 1);
    circuit_read_meter(&uno->circuit);
    for (uint32_t look = 0; look < 2000; look++) {
        const uint64_t before = uno_cycle(uno);
        chip_step(&uno->chip);
        assert_int_equal(circuit_read_meter(&uno->circuit).cycles, uno_cycle(uno) - before);
        timers_show_registers(&uno->timers); // as the debugger does, which tells the edge
        assert_int_equal(uno->circuit.changed_at, uno_cycle(uno));
    }
}
