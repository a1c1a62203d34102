// Each mode of each timer either gives the datasheet's result or ends the run.
#include "../support/check.h"
#include "../support/shell.h"
#include "probe.h"
#include "rig.h"

enum { PRESCALER = 8, OCRA = 199, ICR = 299, ROUNDS = 10 };
enum { OVERFLOW = 0x01, COMPARE_A = 0x02, COMPARE_B = 0x04 };
typedef enum { LEAVE_ALONE, ENABLE, READ_COUNT, POLL } Use;

// One program for every case, which it reads from the EEPROM. It counts events in `interrupts`.
static Uno *open_program(void) {
    return probe_open(formatted(
        "char timer = eeprom_read_byte((void *)0), mode = eeprom_read_byte((void *)1);"
        "char use = eeprom_read_byte((void *)2), event = eeprom_read_byte((void *)3);"
        "volatile char *control = timer == 0 ? &TCCR0A : timer == 1 ? &TCCR1A : &TCCR2A;"
        "OCR0A = OCR1A = OCR2A = %d; OCR0B = OCR1B = OCR2B = 50; ICR1 = %d;"
        "control[0] = mode & 3; control[1] = mode >> 2 << 3 | 2; sei();"
        "if (use == %d) (&TIMSK0)[timer] = event;"
        "for (;;) { GPIOR0 = interrupts;"
        "if (use == %d) GPIOR1 = timer == 0 ? TCNT0 : timer == 1 ? TCNT1 : TCNT2;"
        "if (use == %d && (&TIFR0)[timer] & event) { (&TIFR0)[timer] = event; interrupts++; } }",
        OCRA, ICR, ENABLE, READ_COUNT, POLL));
}

static void start(Uno *uno, uint8_t timer, uint8_t mode, Use use, uint8_t event) {
    memcpy(uno->eeprom.bytes, (uint8_t[]){timer, mode, (uint8_t)use, event}, 4);
    uno_reset(uno);
}

// The datasheet's counts in a round, or 0 for a mode that must be refused.
static uint32_t counts_in_a_round(uint8_t timer, uint8_t mode) {
    static const uint32_t IN_8_BITS[8] = {[0] = 256, [2] = OCRA + 1, [3] = 256, [7] = OCRA + 1};
    static const uint32_t IN_16_BITS[16] = {
        [0] = 65536, [4] = OCRA + 1, [5] = 256, [6] = 512, [7] = 1024, [15] = OCRA + 1};
    return timer == 1 ? IN_16_BITS[mode] : IN_8_BITS[mode];
}

static void expect_refused(Uno *uno, uint8_t timer, uint8_t mode) {
    run_into_fault(uno, CYCLES_PER_MS, FAULT_TIMER_MODE);
    assert_contains(chip_fault_text(&uno->chip, FAULT_TIMER_MODE),
                    formatted("timer %u in mode %u,", timer, mode));
}

static void expect_events(Uno *uno, uint8_t timer, uint8_t mode, Use use, uint8_t event) {
    enum { GPIOR0 = 0x3E, START_UP_CYCLES = 400 };
    const uint32_t counts = counts_in_a_round(timer, mode);
    const bool never_comes = event == OVERFLOW && mode == (timer == 1 ? 4 : 2); // CTC mode
    start(uno, timer, mode, use, event);
    if (counts == 0 || (never_comes && use == ENABLE)) {
        expect_refused(uno, timer, mode);
        return;
    }
    const uint8_t rounds = counts > 1024 ? 1 : ROUNDS;
    run_cycles(uno, START_UP_CYCLES + (uint64_t)rounds * counts * PRESCALER);
    assert_int_equal(uno->chip.avr->data[GPIOR0], never_comes ? 0 : rounds);
}

TEST(each_mode_gives_the_datasheets_rate_or_is_refused_once_it_is_used) {
    Uno *uno = open_program();
    for (uint8_t timer = 0; timer < TIMER_COUNT; timer++) {
        for (uint8_t mode = 0; mode < (timer == 1 ? 16 : 8); mode++) {
            for (uint8_t event = OVERFLOW; event <= COMPARE_B; event *= 2) {
                expect_events(uno, timer, mode, ENABLE, event);
                expect_events(uno, timer, mode, POLL, event);
            }
            start(uno, timer, mode, LEAVE_ALONE, 0);
            run_cycles(uno, CYCLES_PER_MS);
            start(uno, timer, mode, READ_COUNT, 0);
            if (counts_in_a_round(timer, mode) == 0) {
                expect_refused(uno, timer, mode);
            }
            run_cycles(uno, counts_in_a_round(timer, mode) ? CYCLES_PER_MS : 0);
        }
    }
}

TEST(a_wrong_mode_is_one_line_whichever_register_comes_last) {
    static const char *const BODIES[] = {"TIMSK2 = 1; TCCR2A = 1; TCCR2B = 4",
                                         "TIMSK2 = 1; TCCR2B = 4; TCCR2A = 1",
                                         "TCCR2A = 1; TCCR2B = 4; for (;;) TIMSK2 = 1"};
    FOR_EACH(body, BODIES) {
        expect_refusal(FAILED, formatted(SIM "%s", probe_build(*body)),
                       "uses an interrupt of timer 2 in mode 1, which the simulator gets wrong");
    }
}

TEST(a_wrong_mode_may_be_passed_through_or_stand_still) {
    Uno *uno = probe_open("TCCR1A = 1; TCCR1B = 3; TIMSK1 = 2; OCR1A = 99; TCNT1 = 0; TCCR1A = 0;"
                          "TCCR2A = 1; TIMSK2 = 1; GPIOR0 = TCNT2; GPIOR0 = TIFR2;"
                          "for (;;) { TCCR1A = 1; _delay_us(3); TCCR1A = 0; }");
    run_cycles(uno, CYCLES_PER_MS);
}

TEST(ctc_mode_overflows_if_it_counts_to_the_top) {
    Uno *uno = probe_open("OCR0A = 255; TCCR0A = 2; TCCR0B = 2; TIMSK0 = 1; sei(); _delay_us(300);"
                          "send('0' + interrupts)");
    run_cycles(uno, 3 * CYCLES_PER_MS);
    assert_string_equal(probe_output(), "2");
}

TEST(a_reset_stops_a_timer) {
    Uno *uno = probe_open("GPIOR0 = TCNT0; OCR0A = 99; _delay_us(300); send('0' + GPIOR0 + TCNT0);"
                          "send('0' + TIFR0); TCCR0B = 2");
    run_cycles(uno, 3 * CYCLES_PER_MS);
    uno_reset(uno);
    run_cycles(uno, 3 * CYCLES_PER_MS);
    assert_string_equal(probe_output(), "0000");
}
