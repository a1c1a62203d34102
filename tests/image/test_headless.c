// build/uno-sim with scripts and images, run from a shell as a user would.
#include "../../firmware/version.h"
#include "../../sim/wiring.h"
#include "../support/shell.h"
#include "../support/talk.h"
#include "probe.h"

TEST(a_script_of_100_games_loses_nothing) {
    expect_success("{ echo 1; for i in $(seq 100); do printf '%s\\n' " TIE
                   " y; done; echo score; } | " SIM ELF);
    assert_int_equal(count_in(shell_output, "The game is a tie."), 100);
    assert_contains(shell_output, "X 0, O 0, ties 100\r\n");
}

TEST(an_empty_script_gives_the_menu_and_nothing_else) {
    expect_success(SIM ELF);
    assert_memory_equal(shell_output, "\r\nTic-Tac-Toe ", 14);
    assert_ends_with(shell_output, "prompt.\r\n" CHOOSE);
}

TEST(the_same_script_gives_the_same_output_however_it_comes) {
    static const char *const WAYS[] = {
        "printf '2\\nx\\n22' | " SIM HEX,
        "{ echo 2; sleep 0.2; printf x; sleep 0.1; printf '\\n22\\n'; } | " SIM ELF,
        "printf '2\\nx\\n22\\n' | " MAKE "run",
        "printf '\\357\\273\\2772\\nx\\n22\\n' | " SIM ELF,
    };
    expect_success("printf '2\\nx\\n22\\n' | " SIM ELF);
    assert_contains(shell_output, "Counter move!");
    char expected[1024];
    snprintf(expected, sizeof expected, "%.1000s", shell_output);
    FOR_EACH(way, WAYS) {
        expect_success(*way);
        assert_string_equal(shell_output, expected);
    }
}

TEST(a_line_with_much_erasing_loses_nothing) {
    expect_success("{ for i in $(seq 300); do printf '9\\177'; done; echo 2; } | " SIM ELF);
    assert_ends_with(shell_output, X_OR_O);
}

// An erased character is echoed as three bytes, and Ctrl-U erases up to 64 of them.
TEST(no_random_line_loses_a_byte_however_long_its_echo) {
    enum { LINES = 12 };
    FILE *script = fopen(shell_scratch("script"), "w");
    fputs("1\n", script);
    for (uint32_t line = 0; line < LINES; line++) {
        const char *erase = (const char *[]){"\x15", "\b", "\x7f"}[line % 3];
        for (uint32_t parts = 1 + random_below(12); parts > 0; parts--) {
            const uint32_t length = random_below(2) ? 64 : random_below(200);
            fputs(repeated("9", length), script);
            fputs(repeated(erase, line % 3 == 0 ? 1 : length), script);
        }
        fputs(line % 2 ? "1 1\r\nundo\r\n" : "1 1\nundo\n", script);
    }
    assert_int_equal(fclose(script), 0);
    expect_success(SIM ELF "<$T/script | grep -c '^1   X'");
    assert_string_equal(shell_output, formatted("%d\n", LINES));
}

TEST(a_closed_output_pipe_ends_the_run) {
    shell_run("yes help | { " SIM ELF
              "; echo $? >$T/status; } | head -c 1 >/dev/null; cat $T/status");
    assert_string_equal(shell_output, "1\n");
    assert_string_equal(shell_errors, "uno-sim: cannot write to standard output\n");
}

TEST(a_missing_foreign_or_damaged_image_is_refused) {
    expect_refusal(FAILED, SIM "$T/none", "No such file");
    expect_refusal(FAILED, SIM "Makefile", "not an ELF or hex image");
    expect_refusal(FAILED, SIM "firmware", "not an ELF or hex image");
    expect_refusal(FAILED, SIM "/dev/null", "not an ELF or hex image");
    expect_refusal(FAILED, SIM SIM, "not an ELF or hex image");
    expect_refusal(FAILED, "head -c 3000 " ELF ">$T/i; " SIM "$T/i", "cut short");
    expect_refusal(FAILED, "head -n 99 " HEX ">$T/i; " SIM "$T/i", "cut short");
    expect_refusal(FAILED, "sed '9s/^:10/:11/' " HEX ">$T/i; " SIM "$T/i", "damaged");
    expect_refusal(FAILED, "sed '9y/0123/1032/; 9s/^:01/:10/' " HEX ">$T/i; " SIM "$T/i",
                   "damaged");
    expect_refusal(FAILED, "printf ':02000000FFCF31\\n:00000001FF' >$T/i; " SIM "$T/i",
                   "not an ELF or hex"); // its checksum
    expect_refusal(FAILED, "echo :02800000FFCFB0 >$T/i; " SIM "$T/i", "does not fit");
    assert_string_equal(shell_output, "");
}

TEST(a_board_that_goes_wrong_is_reported) {
    static const struct {
        const char *body, *reason;
    } PROGRAMS[] = {
        {"SMCR = 1; TCCR0B = 4; TIMSK0 = 1; sei(); for (;;) { send('.'); sleep_cpu(); }",
         "kept printing for a minute, and a script needs a pause; run it in a terminal"},
        {"SMCR = 1; TCCR0B = 3; TIMSK0 = 1; sei(); for (;;) { EECR = 4; EECR = 6; for (char n = 0; n < 9; n++) sleep_cpu(); }",
         "kept writing its EEPROM"},
        {"sei(); power_down()", "no way to wake"},
        {"SMCR = SLEEP_MODE_PWR_SAVE | _BV(SE); sei(); sleep_cpu()",
         "power-save, which uno-sim does not model"},
        {"wdt_enable(WDTO_15MS);", "watchdog"},
        {"*(volatile char *)0xFFF0 = 1;", "crashed"},
        {"((void (*)(void))0)();", "crashed"},
        {"volatile char big[2100]; big[0] = 1; _delay_us(9); send(big[0])",
         "out of RAM for its stack"},
        {"send(1); UBRR0 = 8", "in the middle of a byte"},
        {"asm(\"sei\\nsleep\");", "without sleep_enable"},
        {"set_sleep_mode(SLEEP_MODE_PWR_DOWN); sleep_cpu()", "without sleep_enable"},
        {"SMCR = SLEEP_MODE_PWR_SAVE | _BV(SE); sleep_cpu()",
         "power-save, which uno-sim does not model"},
        {"wdt_enable(WDTO_1S); sleep_mode()", "watchdog"},
        {"UCSR0C = 4; send(1)", "8N1"},
        {"EECR = 4; EECR = 6; EECR = 1", "EEPROM"},
    };
    FOR_EACH(program, PROGRAMS) {
        expect_refusal(FAILED, formatted(SIM "%s", probe_build(program->body)), program->reason);
    }
}

TEST(an_image_that_halts_sends_all_its_text_and_fails_only_if_input_is_left) {
    static const char *const ENDINGS[] = {"cli(); sleep_mode()", "cli(); sleep_cpu()",
                                          "TIMSK0 = 1; TCCR0B = 3; cli(); sleep_mode()"};
    FOR_EACH(ending, ENDINGS) {
        const char *image = probe_build(formatted(
            "eeprom_write_byte(0, 'e'); send('a'); send('b'); send('c'); %s; send('!')", *ending));
        expect_success(formatted("true | " SIM "--eeprom $T/saved %s; head -c 1 $T/saved", image));
        assert_string_equal(shell_output, "abce");
        expect_refusal(FAILED, formatted("echo more | " SIM "%s", image), "halted");
        assert_string_equal(shell_output, "abc");
        expect_refusal(FAILED, formatted(SIM "--keys 1 %s", image), "halted");
    }
    const char *image =
        probe_build("begin(); loop_until_bit_is_set(UCSR0A, RXC0); send(UDR0); sleep_mode()");
    expect_success(formatted("printf x | " SIM "%s", image));
    assert_string_equal(shell_output, "x");
    // The far end keeps the pipe open, as one does that waits for an answer.
    expect_refusal(FAILED, formatted("mkfifo $T/in; exec 3<>$T/in; echo >&3; " SIM "%s <&3", image),
                   "halted");
}

TEST(keys_are_pressed_after_the_script) {
    expect_success(SIM "--keys 114253 " ELF);
    assert_ends_with(shell_output, "X is the winner! After 5 plays.\r\n" PLAY_AGAIN);
    expect_success("echo 2 | " SIM "--keys 'a#' " ELF);
    assert_contains(shell_output, X_OR_O "menu\r\n");
}

TEST(a_script_in_utf_16_is_refused_by_name) {
    expect_refusal(FAILED, "printf '\\377\\3761\\0\\n\\0' | " SIM ELF, "UTF-16");
    expect_refusal(FAILED, "printf '\\376\\377\\0001\\0\\n' | " SIM ELF, "UTF-16");
    assert_ends_with(shell_output, CHOOSE);
}

TEST(what_only_begins_like_a_byte_order_mark_reaches_the_board) {
    expect_success("printf '\\357\\274\\221' | " SIM ELF);
    assert_ends_with(shell_output, CHOOSE "*\r\nType a number from the menu.\r\n" CHOOSE);
    expect_success("printf '\\357\\273\\277' | " SIM ELF);
    assert_ends_with(shell_output, "prompt.\r\n" CHOOSE);
}

TEST(a_hex_file_loads_as_editors_and_avrdude_write_it) {
    static const char *const EDITS[] = {"1s/^/\\xEF\\xBB\\xBF/", "s|\\r*$| // 00000> :10 ...\\r|",
                                        "s/\\r//", "y/ABCDEF/abcdef/"};
    FOR_EACH(edit, EDITS) {
        expect_success(formatted("sed '%s' " HEX ">$T/i && " SIM "$T/i", *edit));
        assert_ends_with(shell_output, CHOOSE);
    }
}

TEST(an_image_that_never_sleeps_gets_whole_lines_and_ends_well) {
    const char *image = probe_build(
        "begin(); for (;;) { loop_until_bit_is_set(UCSR0A, RXC0); char byte = UDR0;"
        "if (byte == '\\r') { _delay_ms(5); byte = UCSR0A & _BV(RXC0) ? '+' : '-'; } send(byte); }");
    expect_silent_end(formatted("printf 'a\\r\\nb\\rc' >$T/script; " SIM "%s <$T/script", image));
    assert_string_equal(shell_output, "a+\nb-c\n");
}

TEST(an_image_that_sleeps_until_its_timer_is_not_taken_to_wait_for_input) {
    const char *image =
        probe_build("OCR1A = 15624; TIMSK1 = 2; TCCR1B = 13; sei();" // a second
                    "while (interrupts < 3) { sleep_mode(); send('0' + interrupts); }");
    expect_silent_end(formatted(SIM "%s", image));
    assert_string_equal(shell_output, "123");
}

// No byte can wake it, though its receive interrupt is on.
TEST(an_image_that_powers_down_is_not_taken_to_wait_for_input) {
    const char *image = probe_build(
        "UCSR0B = _BV(RXCIE0); _delay_us(700); WDTCSR = _BV(WDIE); sei(); for (char n = '1'; n <= '4'; n++) {"
        "for (char times = 0; times < 50; times++) { power_down(); _delay_us(400); }"
        "send(n); _delay_ms(2); } for (;;) power_down()");
    expect_silent_end(formatted(SIM "%s", image));
    assert_string_equal(shell_output, "1234");
}

TEST(the_trace_holds_the_pins) {
    expect_success("echo 0O >$T/pins.vcd; " SIM "--vcd $T/pins.vcd " ELF
                   ">/dev/null; sort $T/pins.vcd | uniq -c | grep -v '#'");
    assert_contains(shell_output, "$var wire 1 O A0 $end\n");
    assert_contains(shell_output, formatted(" 1%c\n", 'A' + WIRED_X_ANODES[0]));
    assert_contains(shell_output, " zO\n");
    assert_lacks(shell_output, " 0O\n");
    assert_contains(shell_output, " 0B\n"); // TX
    expect_refusal(FAILED, SIM "--vcd /dev/full " ELF, "No space");
}

TEST(the_trace_has_the_serial_bits_at_their_time) {
    const char *image = probe_build("send('U'); _delay_ms(2); sleep_mode()"); // 0 and 1 in turn
    expect_success(formatted(SIM
                             "--vcd $T/vcd %s && awk '/^#/ { now = substr($0, 2) } /^[01]B/ {"
                             " if (edges++ > 1) print int((now - last) / 100 + 0.5); last = now }'"
                             " $T/vcd | uniq -c",
                             image));
    assert_ends_with(shell_output, " 9 104\n");
}

TEST(options_are_explained) {
    expect_success(SIM "--version");
    assert_string_equal(shell_output, "uno-sim " VERSION "\n");
    expect_success(SIM "--help");
    assert_contains(shell_output, "--eeprom FILE");
    expect_refusal(WRONG_USAGE, SIM, "IMAGE");
    expect_refusal(WRONG_USAGE, SIM "--fast " ELF, "--fast");
    expect_refusal(WRONG_USAGE, SIM "--keys 1x " ELF, "--keys");
    expect_refusal(WRONG_USAGE, SIM "--pty --panel " ELF, "only one");
    expect_refusal(WRONG_USAGE, SIM "--gdb=0 " ELF, "1 to 65535");
    expect_refusal(WRONG_USAGE, SIM "--gdb=65536 " ELF, "1 to 65535");
    expect_refusal(WRONG_USAGE, SIM "--gdb=12x " ELF, "1 to 65535");
    expect_refusal(FAILED, SIM "--panel " ELF, "needs a terminal");
}

TEST(the_line_follows_the_speed_that_the_image_sets) {
    static const char *const SPEEDS[] = {"UBRR0 = 16; UCSR0A = _BV(U2X0)", "UBRR0 = 3332",
                                         "UBRR0 = 1"};
    FOR_EACH(speed, SPEEDS) { // 115200, 300 and 500000 baud
        const char *image =
            probe_build(formatted("%s; UCSR0B = _BV(RXEN0) | _BV(TXEN0);"
                                  "for (;;) { loop_until_bit_is_set(UCSR0A, RXC0); UDR0 = UDR0; }",
                                  *speed));
        expect_silent_end(formatted("echo hello | " SIM "%s", image));
        assert_string_equal(shell_output, "hello\n");
    }
}

TEST(a_line_of_over_64_kib_is_refused_before_any_of_it_is_sent) {
    expect_refusal(FAILED, SIM ELF "</dev/zero", "over 65536 bytes");
    expect_refusal(FAILED, "{ echo 2; head -c 65537 /dev/zero | tr '\\0' x; } | " SIM ELF,
                   "over 65536 bytes");
    assert_ends_with(shell_output, X_OR_O);
    expect_success("{ head -c 65535 /dev/zero; echo 2; } | " SIM ELF);
    assert_ends_with(shell_output, X_OR_O);
}

TEST(enq_is_answered_without_a_line_end) {
    expect_success("mkfifo $T/in; : >$T/text; " SIM ELF
                   "<$T/in >$T/text & exec 3>$T/in; printf '2\\005' >&3;"
                   " until grep -q '}' $T/text; do sleep 0.05; done; exec 3>&-; wait; cat $T/text");
    assert_contains(shell_output, CHOOSE "2" RS "{");
    assert_ends_with(shell_output, X_OR_O);
    expect_success("printf '2\\n\\005' | " SIM ELF);
    assert_ends_with(shell_output, "}\r\n");
}
