// When uno-sim sends a script's bytes, and when it ends a run without --seconds.
#include "../support/shell.h"
#include "../support/talk.h"
#include "probe.h"

// Sleeping costs the host next to nothing. `interrupts` counts tenths of a second.
#define TICKS "OCR1A = 6249; TIMSK1 = 2; TCCR1B = 12; sei();"
#define SLEEP_UNTIL(tenths) "while (interrupts < " #tenths ") sleep_mode();"
#define LISTEN "begin(); UCSR0B |= _BV(RXCIE0);"
#define ECHO_FOR_EVER                                                                              \
    LISTEN "for (;;) sleep_mode(); } ISR(USART_RX_vect) { send(UDR0); } void unused(void) {"
#define STILL_AT_WORK "still at work; --seconds N"
#define RECEIVER_OFF "did not turn its serial receiver on"

TEST(a_line_waits_until_the_receiver_is_on) {
    static const char *const BEGINNINGS[] = {"", "UCSR0B = _BV(TXEN0);",
                                             "begin(); PRR = _BV(PRUSART0);"};
    FOR_EACH(beginning, BEGINNINGS) {
        const char *image = probe_build(
            formatted("%s" TICKS SLEEP_UNTIL(30) "PRR = 0; send('>');" ECHO_FOR_EVER, *beginning));
        expect_success(formatted("printf 'one\\ntwo\\n' | " SIM "%s", image));
        assert_string_equal(shell_output, ">one\ntwo\n");
    }
}

// After each line it sends the count of bytes, and the longest time between two, in half bytes.
#define MEASURE_GAPS(wait, echo)                                                                   \
    "UBRR0 = 103; UCSR0B = 0x98; TCCR1B = 3; sei(); for (;;)" wait "; } ISR(USART_RX_vect) {"      \
    "static unsigned count, longest; char byte = UDR0; unsigned time = TCNT1; TCNT1 = 0;"          \
    "if (count++ && time > longest) longest = time;" echo "; if (byte == 10) {"                    \
    "send('0' + count / 100); send('0' + longest / 125); count = longest = 0; } } void unused(void) {"

TEST(a_line_has_no_gap_whether_the_image_sleeps_or_echoes_or_not) {
    static const char *const BODIES[] = {MEASURE_GAPS("", ""), MEASURE_GAPS("sleep_mode()", ""),
                                         MEASURE_GAPS("sleep_mode()", "if (count % 2) send('e')")};
    FOR_EACH(body, BODIES) {
        expect_success(formatted("printf '%%0300d\\n%%0127d\\r\\n' 0 0 | " SIM
                                 "--seconds 6 %s | tr -d e",
                                 probe_build(*body)));
        assert_string_equal(shell_output, "3212");
    }
}

TEST(a_line_with_erasing_waits_only_until_the_echo_has_ended) {
    const char *image =
        probe_build(MEASURE_GAPS("sleep_mode()", "if (count == 62) { send('e'); send('e'); }"));
    expect_success(formatted("printf '\\b%%0300d\\n' 0 | " SIM "--seconds 3 %s", image));
    assert_memory_equal(shell_output, "ee3", 3);
    assert_in_range(shell_output[3] - '0', 4, 5);
}

TEST(after_an_enq_the_line_soon_goes_on) {
    const char *image = probe_build(MEASURE_GAPS("", ""));
    expect_success(formatted("printf 'a\\005b\\n' | " SIM "--seconds 3 %s", image));
    assert_in_range(shell_output[1] - '0', 40, 48);
}

TEST(a_script_that_ends_in_an_enq_gets_its_answer) {
    const char *image =
        probe_build("begin(); loop_until_bit_is_set(UCSR0A, RXC0);" TICKS SLEEP_UNTIL(
            5) "send('.'); cli(); sleep_cpu()");
    expect_success(formatted("printf '\\005' | " SIM "%s", image));
    assert_string_equal(shell_output, ".");
}

TEST(an_echo_of_over_a_minute_is_a_fault) {
    const char *image = probe_build(
        LISTEN
        "sei(); for (;;) sleep_mode(); } ISR(USART_RX_vect) { UCSR0B = 0x38; }"
        "ISR(USART_UDRE_vect) { static unsigned count; UDR0 = 1; if (++count == 60000) UCSR0B = 0x18; }"
        "void unused(void) {");
    expect_refusal(FAILED, formatted("printf '\\b%%0100d' 0 | " SIM "%s >/dev/null", image),
                   "kept printing");
}

TEST(a_run_that_ends_before_the_receiver_is_on_fails) {
    const char *image = probe_build(TICKS "for (;;) sleep_mode()");
    expect_refusal(FAILED, formatted("echo a | " SIM "%s", image), RECEIVER_OFF);
    expect_refusal(FAILED, formatted("echo a | " SIM "--seconds 4 %s", image), RECEIVER_OFF);
    image = probe_build(TICKS SLEEP_UNTIL(30) "send('a'); cli(); sleep_cpu()");
    expect_refusal(FAILED, formatted("echo a | " SIM "%s", image), "halted");
    image = probe_build(TICKS SLEEP_UNTIL(30) "for (;;) { send('.'); sleep_mode(); }");
    expect_refusal(FAILED, formatted("echo a | " SIM "--seconds 4 %s", image), "ran out before");
}

TEST(turning_the_receiver_off_empties_it) {
    const char *image = probe_build("begin();" TICKS SLEEP_UNTIL(
        26) "UCSR0B = 0; begin(); send('0' + (UCSR0A >> RXC0)); cli(); sleep_cpu()");
    expect_success(formatted("echo | " SIM "%s", image));
    assert_string_equal(shell_output, "0");
}

TEST(an_image_that_sleeps_between_its_lines_is_heard) {
    const char *image = probe_build(
        LISTEN TICKS "for (char n = 1; n <= 5; n++) { while (interrupts < n) sleep_mode();"
                     "send('0' + n); } for (;;) sleep_mode()");
    expect_refusal(0, formatted(SIM "%s", image), STILL_AT_WORK);
    assert_string_equal(shell_output, "12345");
}

TEST(a_run_ends_in_silence_only_if_the_image_has_halted_or_just_waits) {
    static const struct {
        const char *late_work, *notice;
    } CASES[] = {
        {"", NULL},
        {"cli(); sleep_cpu()", NULL},
        {"send('.')", STILL_AT_WORK},
        {"eeprom_write_byte(0, 1)", STILL_AT_WORK},
        {"for (;;)", "silent for 2.5"},
        {"UCSR0B = 0", "silent for 2.5"},
    };
    FOR_EACH(one, CASES) {
        const char *command = formatted(
            SIM "%s",
            probe_build(formatted(LISTEN TICKS SLEEP_UNTIL(23) "%s; for (;;) sleep_mode()",
                                  one->late_work)));
        if (one->notice) {
            expect_refusal(0, command, one->notice);
        } else {
            expect_success(command);
        }
    }
}

TEST(the_game_ends_in_silence_at_every_prompt_but_the_wiring_test) {
    FOR_EACH(route, ROUTES) {
        expect_success(formatted("echo '%s' | " SIM ELF, route->lines));
    }
    expect_refusal(0, SIM "--keys 9 " ELF, STILL_AT_WORK);
}
