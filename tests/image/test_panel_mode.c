// uno-sim --panel: in a terminal, and what it makes of the keyboard.
#include <unistd.h>

#include "../../sim/program/keyboard.h"
#include "../support/shell.h"
#include "../support/talk.h"
#include "probe.h"
#include "terminal.h"

TEST(the_panel_plays_through_resizes_and_honours_no_color) {
    for (uint8_t with_colour = 0; with_colour <= 1; with_colour++) {
        setenv("NO_COLOR", with_colour ? "" : "1", true);
        const Terminal sim = terminal_start(SIM "--panel " ELF);
        const char *seen = terminal_redraw_until(&sim, 24, 80, "Choose:");
        assert_int_equal(strstr(seen, "\x1b[31m") != NULL, with_colour);
        terminal_resize(&sim, 2, 3);
        say(sim.master, "\x1bOq1\x1b[1~42", "");
        usleep(200000);
        terminal_redraw_until(&sim, 12, 41, "Serial");
        say(sim.master, "53", "");
        terminal_redraw_until(&sim, 40, 120, " Hz");
        assert_lacks(terminal_redraw_until(&sim, 40, 120, "winner!"), "already full");
        say(sim.master, "q", "");
        terminal_expect_end(&sim, 0);
    }
}

TEST(typing_in_the_panel_says_for_a_while_where_to_type) {
    const Terminal sim = terminal_start(SIM "--panel " ELF);
    terminal_redraw_until(&sim, 24, 80, "Choose:");
    say(sim.master, "\x1b[Aa2\r", ""); // none of these is text
    assert_lacks(terminal_redraw_until(&sim, 24, 80, "1 X  2 O"), "make run");
    say(sim.master, "help\r", "");
    terminal_redraw_until(&sim, 24, 80, "keypad's keys. To type, use make run or tictactoe.");
    terminal_redraw_until(&sim, 7, 39, "Keypad keys only. Type in make run.");
    terminal_redraw_until(&sim, 24, 80, "q quit");
    say(sim.master, "q", "");
    terminal_expect_end(&sim, 0);
}

TEST(the_panel_stops_at_a_pin_that_it_would_show_wrongly) {
    const Terminal sim = terminal_start(formatted(SIM "--panel %s", probe_build("SPCR = 0x48")));
    read_until(sim.master, "uses SPI");
    terminal_expect_end(&sim, FAILED);
}

TEST(a_terminal_that_cannot_draw_gets_one_line) {
    static const char *const TYPES[] = {"dumb", "no-such-terminal", ""};
    FOR_EACH(name, TYPES) {
        const Terminal sim = terminal_start(formatted("env TERM=%s " SIM "--panel " ELF, *name));
        assert_string_equal(
            read_until(sim.master, "\n"),
            "uno-sim: --panel cannot draw on this kind of terminal; check TERM\r\n");
        terminal_expect_end(&sim, FAILED);
    }
}

// A '|' is a pause of a second.
static const char *meant_by(const char *bytes) {
    static char meant[32];
    Keyboard keyboard = {0};
    size_t count = 0;
    for (uint64_t now_ms = 0; *bytes; bytes++, now_ms += 25) {
        if (*bytes == '|') {
            now_ms += 1000;
            continue;
        }
        meant[count] = keyboard_take(&keyboard, (uint8_t)*bytes, now_ms);
        count += meant[count] != '\0';
    }
    meant[count] = '\0';
    return meant;
}

TEST(the_numeric_keypad_presses_keys_and_no_other_sequence_does) {
    assert_string_equal(meant_by("\x1bOp\x1bOq\x1bOy\x1bOj#"), "019*#");
    assert_string_equal(meant_by("\x1b[1~\x1b[A\x1bOA\x1bOQ\x1b[1;5D\x1b[[B\x1b[200~7\x1b[201~"),
                        "7");
    assert_string_equal(meant_by("\x1bq\x1b"
                                 "1\x1b\x1b[3~\x1bO5Q\x1b[q\xc2\xb1"
                                 "2"),
                        "2");
    assert_string_equal(meant_by("\x1b|1\x1b[|2\x1b[\x03"), "12\x03");
}
