// `make test-board`, with uno-sim --pty in the place of a real board.
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../firmware/version.h"
#include "../image/terminal.h"
#include "../support/shell.h"
#include "../support/talk.h"
#include "dtr_board.h"

#define OWNERS "--eeprom $T/owners "
#define SHOW_ALL "printf 'score\\n0\\nscore\\n0\\n' | " SIM OWNERS ELF

static int prove(const char *options, const char *answer) {
    const Terminal sim = terminal_start(formatted(SIM "--pty %s", options));
    const int status = shell_run(
        formatted("echo '%s' | " MAKE "test-board PORT=%s", answer, terminal_pty_path(&sim)));
    terminal_interrupt(&sim);
    return status;
}

static void set_up_owners_board(void) {
    expect_success("printf '1\\n" X_WINS_TOP_ROW "\\nn\\n6\\n7\\n8\\n0\\n' | " SIM OWNERS ELF);
    expect_success(SHOW_ALL ">$T/before");
}

static void expect_owners_board_as_it_was(void) {
    expect_success(SHOW_ALL "| cmp - $T/before");
}

static void change_text(const char *from, const char *to) {
    expect_success(formatted(
        "LC_ALL=C sed 's/%s/%s/' " ELF ">$T/changed && ! cmp -s " ELF "$T/changed", from, to));
}

TEST(a_right_board_passes_and_keeps_its_scores_and_settings) {
    set_up_owners_board();
    assert_int_equal(prove(OWNERS ELF, ""), 0);
    assert_memory_equal(shell_output, "PASS", 4);
    assert_int_equal(count_in(shell_output, "\n"), 1);
    expect_owners_board_as_it_was();
}

TEST(an_unfinished_game_is_replaced_only_after_a_yes) {
    set_up_owners_board();
    expect_success("printf '1\\n1 1\\n' | " SIM OWNERS ELF "; cp $T/owners $T/copy");
    assert_int_equal(prove(OWNERS ELF, ""), MAKE_FAILED);
    assert_contains(shell_errors, "nothing was changed");
    expect_success("cmp $T/owners $T/copy");
    assert_int_equal(prove(OWNERS ELF, " Yes"), 0);
    expect_owners_board_as_it_was();
}

TEST(one_changed_letter_fails_and_the_settings_are_still_put_back) {
    set_up_owners_board();
    change_text("Counter move", "Counter mova");
    assert_int_equal(prove(OWNERS "$T/changed", ""), MAKE_FAILED);
    assert_string_equal(shell_output,
                        "FAIL: after \"22\" the board sent \"Counter mova!\" where the "
                        "virtual Uno sent \"Counter move!\".\n");
    expect_owners_board_as_it_was();
}

TEST(silence_another_sketch_and_another_version_each_get_a_sentence) {
    assert_int_equal(prove("build/avr/chatter.elf", ""), MAKE_FAILED);
    assert_contains(shell_errors, "holds another sketch");
    expect_success("printf ':02000000FFCF30\\n:00000001FF\\n' >$T/idle.hex");
    assert_int_equal(prove("$T/idle.hex", ""), MAKE_FAILED);
    assert_contains(shell_errors, "is silent");
    change_text("\\x00" VERSION "\\x00", "\\x000.9.9\\x00");
    assert_int_equal(prove("$T/changed", ""), MAKE_FAILED);
    assert_contains(shell_errors, "holds version 0.9.9, and this is " VERSION);
    change_text("\\x00version\\x00", "\\x00versiom\\x00"); // as good as no state at all
    assert_int_equal(prove("$T/changed", ""), MAKE_FAILED);
    assert_contains(shell_errors, "holds version 1.2.0 or older");
    expect_refusal(MAKE_FAILED, MAKE "test-board PORT=Makefile", "serial port");
}

#define PROVE "build/native/tests/board/prove "

// Returns once the test has changed what the board has saved.
static Terminal start_proving(const Terminal *sim) {
    expect_success("cp $T/owners $T/untouched");
    const Terminal test = terminal_start(formatted(PROVE "%s " HEX, terminal_pty_path(sim)));
    expect_success("while cmp -s $T/owners $T/untouched; do sleep 0.1; done; sleep 4");
    return test;
}

TEST(a_signal_or_a_closed_terminal_still_puts_the_settings_back) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    set_up_owners_board();
    FOR_EACH(number, SIGNALS) {
        const Terminal sim = terminal_start(SIM "--pty " OWNERS ELF);
        const Terminal test = start_proving(&sim);
        if (*number == SIGHUP) {
            close(test.master);
            int status;
            waitpid(test.pid, &status, 0);
            assert_int_equal(status, W_EXITCODE(FAILED, 0));
        } else {
            kill(test.pid, *number);
            read_until(test.master, "Interrupted.");
            terminal_expect_end(&test, FAILED);
        }
        terminal_interrupt(&sim);
        expect_owners_board_as_it_was();
    }
}

TEST(a_lost_port_gets_the_lines_that_put_the_settings_back) {
    set_up_owners_board();
    const Terminal sim = terminal_start(SIM "--pty " OWNERS ELF);
    const Terminal test = start_proving(&sim);
    terminal_interrupt(&sim);
    assert_contains(read_until(test.master, "at its menu:\r\n"), "FAIL: the port was lost.");
    expect_success(
        formatted("printf '%s' | " SIM OWNERS ELF, read_until(test.master, "discard\r\n")));
    terminal_expect_end(&test, FAILED);
    expect_owners_board_as_it_was();
}

TEST(only_what_follows_its_own_reset_by_dtr_is_trusted) {
    const Terminal test = dtr_board_run(PROVE "$PORT " HEX);
    assert_contains(read_until(test.master, "\n"), "PASS");
    terminal_expect_end(&test, 0);
    dtr_board_close();
}
