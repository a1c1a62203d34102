// Each rule of the timers, with its number worked out from the datasheet's section that is named.
#include "../support/check.h"
#include "../support/shell.h"
#include "probe.h"
#include "rig.h"

enum { GPIOR0 = 0x3E, GPIOR1 = 0x4A, GPIOR2 = 0x4B };
// More than any of these programs takes to reach its first wait.
enum { START_UP_CYCLES = 400 };

// A program leaves its answer in two spare registers.
#define ANSWER(value) "{ unsigned word = " value "; GPIOR1 = word; GPIOR2 = word >> 8; }"
// Ends main, and adds a handler that answers how often it has run.
#define COUNTING(vector, handler)                                                                  \
    "sei(); for (;;); } ISR(" vector "_vect) { static unsigned calls;" handler                     \
    ";" ANSWER("++calls") "} void never_called(void) {"

static uint16_t answer_after(const char *body, uint32_t milliseconds) {
    Uno *uno = probe_open(body);
    run_cycles(uno, START_UP_CYCLES + milliseconds * CYCLES_PER_MS);
    return (uint16_t)(uno->chip.avr->data[GPIOR1] | uno->chip.avr->data[GPIOR2] << 8);
}

// "Waveform Generation Mode Bit Description", and each mode's formula for its frequency.
enum { OCRA = 199, OCRB = 50, ICR = 299 };
enum { TOV = 0x01, OCFA = 0x02, OCFB = 0x04, ICF = 0x20 };
typedef struct {
    uint8_t mode;
    uint32_t ticks;                   // in a period
    uint8_t tovs, ocfas, ocfbs, icfs; // and how often each flag is set in it
} Period;

// clang-format off
static const Period IN_8_BITS[] = {
    {0, 256, 1, 1, 1, 0}, {1, 510, 1, 2, 2, 0}, {2, OCRA + 1, 0, 1, 1, 0}, {3, 256, 1, 1, 1, 0},
    {5, 2 * OCRA, 1, 1, 2, 0}, {7, OCRA + 1, 1, 1, 1, 0},
};
static const Period IN_16_BITS[] = {
    {0, 65536, 1, 1, 1, 0}, {1, 510, 1, 2, 2, 0}, {2, 1022, 1, 2, 2, 0}, {3, 2046, 1, 2, 2, 0},
    {4, OCRA + 1, 0, 1, 1, 0}, {5, 256, 1, 1, 1, 0}, {6, 512, 1, 1, 1, 0}, {7, 1024, 1, 1, 1, 0},
    {8, 2 * ICR, 1, 2, 2, 1}, {9, 2 * OCRA, 1, 1, 2, 0}, {10, 2 * ICR, 1, 2, 2, 1},
    {11, 2 * OCRA, 1, 1, 2, 0}, {12, ICR + 1, 0, 1, 1, 1}, {14, ICR + 1, 1, 1, 1, 1},
    {15, OCRA + 1, 1, 1, 1, 0},
};
// clang-format on

typedef struct {
    uint8_t timer, mode, clock, flag, polls;
} Setup;

// One program for every case, which it reads from the EEPROM. It counts the flag in GPIOR0.
static uint8_t flags_within(Setup setup, uint64_t cycles) {
    static Uno *uno;
    if (!uno || uno->eeprom.bytes[0] == 0xFF) { // another program has been opened since
        uno = probe_open(formatted(
            "struct { char timer, mode, clock, flag, polls; } it; eeprom_read_block(&it, 0, 5);"
            "volatile char *control = it.timer == 0 ? &TCCR0A : it.timer == 1 ? &TCCR1A : &TCCR2A;"
            "OCR0A = OCR1A = OCR2A = %d; OCR0B = OCR1B = OCR2B = %d;"
            "control[0] = it.mode & 3; control[1] = it.mode >> 2 << 3; ICR1 = %d;"
            "GTCCR = 3; control[1] |= it.clock; sei(); if (!it.polls) (&TIMSK0)[it.timer] = it.flag;"
            "for (;;) { GPIOR0 = interrupts; volatile char *flags = &TIFR0 + it.timer;"
            "if (it.polls && *flags & it.flag) { *flags = it.flag; interrupts++; } }",
            OCRA, OCRB, ICR));
    }
    memcpy(uno->eeprom.bytes, &setup, sizeof setup);
    uno_reset(uno);
    run_cycles(uno, START_UP_CYCLES + cycles);
    return uno->chip.avr->data[GPIOR0];
}

static void expect_period(uint8_t timer, const Period *period) {
    static const uint8_t FLAGS[] = {TOV, OCFA, OCFB, ICF};
    const uint8_t counts[] = {period->tovs, period->ocfas, period->ocfbs, period->icfs};
    const uint64_t periods = period->ticks == 65536 ? 1 : 10;
    for (size_t index = 0; index < 2 * COUNT(FLAGS); index++) {
        const Setup setup = {timer, period->mode, 2, FLAGS[index / 2], index % 2};
        const bool overflows_at_start = setup.flag == TOV && period->ocfbs == 2; // two slopes
        assert_int_equal(flags_within(setup, periods * period->ticks * 8),
                         periods * counts[index / 2] + overflows_at_start);
    }
}

TEST(every_mode_sets_each_flag_at_its_rate_with_or_without_the_interrupt) {
    FOR_EACH(period, IN_8_BITS) {
        expect_period(0, period);
        expect_period(2, period);
    }
    FOR_EACH(period, IN_16_BITS) {
        expect_period(1, period);
    }
}

// "Clock Select Bit Description". No pin brings an outside clock.
TEST(every_prescaler_divides_as_its_table_says) {
    static const uint16_t DIVIDERS[3][8] = {{0, 1, 8, 64, 256, 1024, 0, 0},
                                            {0, 1, 8, 64, 256, 1024, 0, 0},
                                            {0, 1, 8, 32, 64, 128, 256, 1024}};
    for (uint8_t timer = 0; timer < 3; timer++) {
        for (uint8_t clock = 0; clock < 8; clock++) {
            const uint64_t divider = DIVIDERS[timer][clock];
            const Setup setup = {timer, 1, clock, TOV, false};
            assert_int_equal(flags_within(setup, (510 * 3 + 100) * (divider ? divider : 64)),
                             divider ? 4 : 0);
        }
    }
}

typedef struct {
    const char *body;
    uint32_t milliseconds;
    uint16_t answer;
} Case;

static void expect_answers(const Case *cases, size_t count) {
    for (const Case *one = cases; one < cases + count; one++) {
        const uint16_t answer = answer_after(one->body, one->milliseconds);
        if (answer != one->answer) {
            fail_msg("%u, not %u, from: %s", answer, one->answer, one->body);
        }
    }
}

#define EXPECT_ANSWERS(...)                                                                        \
    expect_answers((const Case[]){__VA_ARGS__}, COUNT(((const Case[]){__VA_ARGS__})))

// "Counter Unit". A tick at prescaler 64 is 4 us, and at 1024 it is 64 us.
TEST(the_count_can_be_written_at_any_time) {
    EXPECT_ANSWERS(
        // 1,562 ticks, 6 to an overflow
        {"TCNT2 = 250; TIMSK2 = 1; TCCR2B = 7;" COUNTING("TIMER2_OVF", "TCNT2 = 250"), 100, 260},
        {"TCNT2 = 255; TIMSK2 = 1; TCCR2B = 7;" COUNTING("TIMER2_OVF", "TCNT2 = 255"), 20, 312},
        // 2,500 ticks are 10 ms
        {"TCNT1 = 63036; TIMSK1 = 1; TCCR1B = 3;" COUNTING("TIMER1_OVF", "TCNT1 = 63036"), 505,
         50});
}

TEST(the_count_survives_a_stop_and_a_change_of_prescaler) {
    EXPECT_ANSWERS(
        {"GTCCR = 1; TCCR1B = 3; _delay_ms(10); TCCR1B = 0; _delay_ms(1);" ANSWER("TCNT1"), 12,
         2500},
        // 250 ticks of 4 us, and 125 of 16 us
        {"GTCCR = 1; TCCR1B = 3; _delay_ms(1); GTCCR = 1; TCCR1B = 4; _delay_ms(2);" ANSWER(
             "TCNT1"),
         4, 375});
}

// "Compare Match Blocking by TCNT0 Write", and "Using the Output Compare Unit" for a missed TOP.
TEST(a_write_to_the_count_blocks_the_next_match) {
    EXPECT_ANSWERS(
        {"OCR0A = 9; OCR0B = 10; TCNT0 = 9; TCCR0B = 3; _delay_us(20);" ANSWER("TIFR0"), 1, OCFB},
        {"OCR1A = TCNT1 = 9; GTCCR = 1; TCCR1B = 8 | 3; _delay_us(400);" ANSWER("TCNT1"), 1, 109});
}

// "Clear Timer on Compare Match (CTC) Mode".
TEST(a_top_below_the_count_is_missed_and_the_count_runs_on_to_its_maximum) {
    // The maximum comes after 65,536 ticks, or 262.1 ms, and from then on a match each millisecond.
    const char *body = "OCR1A = 60000; TIMSK1 = 2; TCCR1B = 8 | 3; _delay_ms(20); OCR1A = 249;" //
        COUNTING("TIMER1_COMPA", "");
    EXPECT_ANSWERS({body, 120, 0}, {body, 273, 10});
}

TEST(ctc_mode_overflows_only_at_the_maximum) {
    EXPECT_ANSWERS(
        {"TCCR0A = 2; OCR0A = 255; TIMSK0 = 1; TCCR0B = 3;" COUNTING("TIMER0_OVF", ""), 100, 97},
        {"TCCR0A = 2; OCR0A = 255; TIMSK0 = 1; TCCR0B = 3; OCR0A = 99;" COUNTING("TIMER0_OVF", ""),
         100, 0});
}

// "Output Compare Unit". 100 ms are 25,000 ticks: 97 periods, and 168 ticks of the next.
TEST(a_compare_register_is_buffered_only_in_the_pwm_modes) {
    EXPECT_ANSWERS(
        {"TCCR0A = 3; TIMSK0 = 2; TCCR0B = 3;" COUNTING("TIMER0_COMPA", "OCR0A += 16"), 100, 98},
        {"TCCR0A = 0; TIMSK0 = 2; TCCR0B = 3;" COUNTING("TIMER0_COMPA", "OCR0A += 16"), 100, 1563});
}

// "Update of OCR1x at". OCR1B goes from 90 to 10 on the way up to a TOP of 100.
#define LOWER_OCR1B_IN(control_a)                                                                  \
    "OCR1A = 100; OCR1B = 90; TCNT1 = 95; TCCR1A = " control_a "; TCCR1B = 16; OCR1B = 10;"        \
    "TCCR1B |= 3; while (!(TIFR1 & _BV(OCF1B)));" ANSWER("TCNT1")

TEST(phase_correct_pwm_takes_its_buffer_at_top_and_frequency_correct_at_bottom) {
    EXPECT_ANSWERS({LOWER_OCR1B_IN("3"), 1, 9}, {LOWER_OCR1B_IN("1"), 1, 89});
}

TEST(phase_correct_pwm_has_510_ticks_to_a_period) {
    EXPECT_ANSWERS({"TCCR2A = 1; TIMSK2 = 1; TCCR2B = 4;" COUNTING("TIMER2_OVF", ""), 500, 246});
}

// The datasheet is silent. This is the early interrupt that users of the TimerOne library see.
TEST(with_two_slopes_the_first_tick_at_0_overflows) {
#define COUNT_AT_OVERFLOW_FROM(count)                                                              \
    "TCCR1B = 16; ICR1 = 12500; TCNT1 = " count                                                    \
    "; TIFR1 = 1; TCCR1B = 19; while (!(TIFR1 & 1));" ANSWER("TCNT1")
    EXPECT_ANSWERS({COUNT_AT_OVERFLOW_FROM("0"), 1, 1}, {COUNT_AT_OVERFLOW_FROM("1"), 99, 0},
                   {COUNT_AT_OVERFLOW_FROM("1"), 101, 1});
}

// "Timer/Counter Interrupt Flag Register", and "I/O Memory" for sbi, which `|=` becomes.
#define SET_ALL_FLAGS "TCCR0B = 1; _delay_us(20); TCCR0B = 0;"

TEST(a_one_clears_its_flag_alone_and_so_does_entering_the_handler) {
    EXPECT_ANSWERS(
        {SET_ALL_FLAGS "TIFR0 = 0;" ANSWER("TIFR0"), 1, TOV | OCFA | OCFB},
        {SET_ALL_FLAGS "TIFR0 = _BV(OCF0A);" ANSWER("TIFR0"), 1, TOV | OCFB},
        {SET_ALL_FLAGS "TIFR0 |= _BV(OCF0A); TIFR0 &= ~_BV(TOV0);" ANSWER("TIFR0"), 1, TOV | OCFB},
        {SET_ALL_FLAGS
         "sei(); TIMSK0 = _BV(OCIE0B); _delay_us(9);" ANSWER("interrupts * 256 + TIFR0"),
         1, 256 | TOV | OCFA});
}

TEST(an_interrupt_that_was_cleared_a_hundred_times_still_comes) {
    EXPECT_ANSWERS({"TIMSK0 = 1; for (char n = 0; n < 100; n++) {" SET_ALL_FLAGS "TIFR0 = 1; }" //
                    SET_ALL_FLAGS "sei(); asm(\"nop\");" ANSWER("interrupts"),
                    3, 1});
}

// "Accessing 16-bit Registers", "Fast PWM Mode" for the mask, and "Input Capture Unit" for ICR1.
TEST(timer_1s_registers_share_one_temporary_byte) {
    EXPECT_ANSWERS(
        {"OCR1AH = 0x12;" ANSWER("OCR1A"), 1, 0},
        {"OCR1AH = 0x12; TCNT1L = 0x34;" ANSWER("TCNT1"), 1, 0x1234},
        {"TCNT1 = 0x1234; OCR1A = 0x5678; TCNT1L; OCR1A; OCR1BL = 0;" ANSWER("OCR1B"), 1, 0x1200},
        {"TCNT1 = 0x12F0; TCCR1B = 1; TCNT1L; _delay_us(99);" ANSWER("TCNT1H"), 1, 0x12},
        {"TCCR1A = 2; OCR1A = 0xFFFF;" ANSWER("OCR1A"), 1, 0x1FF},
        {"ICR1 = 7;" ANSWER("ICR1"), 1, 0}, {"TCCR1B = 16; ICR1 = 7;" ANSWER("ICR1"), 1, 7});
}

// "Power Reduction Register".
TEST(prr_freezes_a_timer) {
    EXPECT_ANSWERS(
        {"OCR1A = 249; TIMSK1 = 2; TCCR1B = 8 | 3; PRR = _BV(PRTIM1);" COUNTING("TIMER1_COMPA", ""),
         100, 0},
        {"GTCCR = 1; TCCR1B = 3; _delay_us(400); PRR = _BV(PRTIM1); TCNT1 = 0; _delay_us(400);"
         "PRR = _BV(PRTIM0) | _BV(PRTIM2); _delay_us(400);" ANSWER("TCNT1"),
         2, 200});
}

// "Prescaler Reset" and "GTCCR". Timers 0 and 1 share a prescaler, and timer 2 has its own.
#define START_ALL "GTCCR = 3; TCCR0B = TCCR1B = 5; TCCR2B = 7;"
#define ALL_COUNTS ANSWER("TCNT0 * 100 + TCNT1 * 10 + TCNT2")

TEST(gtccr_resets_and_holds_the_prescalers) {
    EXPECT_ANSWERS(
        {START_ALL "for (char n = 0; n < 4; n++) { _delay_us(50); GTCCR = 1; }" ALL_COUNTS, 1, 3},
        {START_ALL "for (char n = 0; n < 4; n++) { _delay_us(50); GTCCR = 2; }" ALL_COUNTS, 1, 330},
        {START_ALL "GTCCR = 0x83; _delay_us(500); GTCCR = 0; _delay_us(130);" ALL_COUNTS, 1, 222},
        // "Internal Clock Source": the prescaler was already running
        {"GTCCR = 1; _delay_us(60); TCCR0B = 5; _delay_us(10);" ANSWER("TCNT0"), 1, 1});
}

// "Power-down Mode". The watchdog wakes it after 16 ms, and the first tick needs 64 us of running.
TEST(power_down_stops_the_prescaler_too_and_a_reset_ends_it) {
    Uno *uno = probe_open("WDTCSR = _BV(WDCE) | _BV(WDE); WDTCSR = _BV(WDIE); sei(); TIMSK1 = 1;"
                          "GTCCR = 1; TCCR1B = 5; _delay_us(100); power_down(); _delay_us(10);"
                          "GPIOR1 = TCNT1; _delay_us(20); GPIOR2 = TCNT1");
    run_cycles(uno, CYCLES_PER_MS);
    assert_null(uno->chip.avr->cycle_timers.timer->next); // the only event is the watchdog's
    uno_reset(uno);
    run_cycles(uno, 20 * CYCLES_PER_MS);
    assert_int_equal(uno->chip.avr->data[GPIOR1], 1);
    assert_int_equal(uno->chip.avr->data[GPIOR2], 2);
}

TEST(a_reset_stops_and_clears_a_timer) {
    Uno *uno = probe_open("GPIOR0 = TCNT0; OCR0A = 99; _delay_us(300); send('0' + GPIOR0 + TCNT0);"
                          "send('0' + TIFR0); TCCR0B = 2");
    run_cycles(uno, 3 * CYCLES_PER_MS);
    uno_reset(uno);
    run_cycles(uno, 3 * CYCLES_PER_MS);
    assert_string_equal(probe_output(), "0000");
}

TEST(a_timer_that_can_bring_no_interrupt_asks_for_no_event) {
    Uno *uno = probe_open("TCCR0B = TCCR1B = 1; TCCR2A = 2; OCR2A = 9; TCCR2B = TIMSK2 = 1;"
                          "TIMSK1 = 1; TIMSK1 = 0");
    run_cycles(uno, CYCLES_PER_MS);
    assert_null(uno->chip.avr->cycle_timers.timer);
}
