// build/uno-sim in real time: in a terminal, and on its pty.
#include <signal.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "../support/shell.h"
#include "../support/talk.h"
#include "probe.h"
#include "terminal.h"

#define MENU_START "\r\nTic-Tac-Toe "

TEST(a_terminal_gets_raw_keys_and_is_restored_at_any_ending) {
    static const struct {
        const char *key;
        int signal;
    } ENDINGS[] = {{"\x03", 0}, {"\x04", 0}, {"", SIGTERM}, {"", SIGHUP}};
    FOR_EACH(ending, ENDINGS) {
        const Terminal sim = terminal_start("env --default-signal " SIM ELF);
        assert_contains(read_until(sim.master, CHOOSE), "Ctrl-C or Ctrl-D ends it.\r\n");
        say(sim.master, "1\x7f", "1\b \b");
        assert_string_equal(say(sim.master, "2\r", X_OR_O),
                            "2\r\nWelcome to Tic-Tac-Toe!\r\n\r\n" X_OR_O);
        say(sim.master, ending->key, "");
        kill(sim.pid, ending->signal);
        terminal_expect_end(&sim, 0);
    }
}

TEST(a_change_just_before_leaving_is_still_saved) {
    const Terminal sim = terminal_start(SIM "--eeprom $T/saved " ELF);
    read_until(sim.master, CHOOSE);
    say(sim.master, "6\r", "6\r\n");
    say(sim.master, "\x03", "");
    terminal_expect_end(&sim, 0);
    expect_success(SIM "--eeprom $T/saved " ELF);
    assert_contains(shell_output, "[6]");
}

// Left to itself the run would end only after a minute of sending, and with a fault.
TEST(ctrl_c_ends_an_image_that_never_rests) {
    const char *image = probe_build("for (;;) { send('.'); _delay_ms(5); }");
    Terminal sim = terminal_start(formatted(SIM "%s", image));
    read_until(sim.master, "......");
    say(sim.master, "\x03", "");
    terminal_expect_end(&sim, 0);

    sim = terminal_start(formatted(SIM "%s </dev/null", image));
    read_until(sim.master, "......");
    say(sim.master, "\x03", "interrupted");
    terminal_expect_end(&sim, FAILED);
}

TEST(each_opening_of_the_pty_resets_the_board_however_quick) {
    const Terminal sim = terminal_start(SIM "--pty " ELF);
    const char *path = terminal_pty_path(&sim);
    int port = open_port(path);
    read_until(port, CHOOSE);
    say(port, "1\r0 0 1 0 0 1 1 1\r", "1 O O  \r\n2      \r\n\r\n" X_TO_MOVE);
    for (int count = 0; count < 2 * TIMES_9600; count++) { // by then it is saved
        say(port, "help\r", X_TO_MOVE);
    }
    for (uint8_t round = 0; round < 10; round++) {
        close(port);
        port = open_port(path);
        assert_memory_equal(read_until(port, CHOOSE), MENU_START, strlen(MENU_START));
    }
    close(open_port(path)); // someone else, such as stty: no reset
    say(port, "3\r0 2\r", "X is the winner! After 5 plays.");
    close(port);
    terminal_interrupt(&sim);
}

// The simulator is stopped meanwhile, so that it meets each case whatever the machine's speed.
TEST(nothing_that_one_client_left_reaches_the_next) {
    const Terminal sim = terminal_start(SIM "--pty " ELF);
    const char *path = terminal_pty_path(&sim);
    int port = open_port(path);
    read_until(port, CHOOSE);
    say(port, "help\r", "Commands:"); // the rest stays unread
    usleep(300000);
    kill(sim.pid, SIGSTOP);
    say(port, repeated("6\r", 300), "");
    close(port);
    port = open_port(path);
    kill(sim.pid, SIGCONT);
    usleep(500000);
    const char *text = read_until(port, CHOOSE);
    assert_memory_equal(text, MENU_START, strlen(MENU_START));
    assert_contains(say(port, "menu\r", CHOOSE), "[4]");

    kill(sim.pid, SIGSTOP);
    close(port);
    port = open_port(path);
    say(port, "2\r", ""); // but what the new one sends at once is kept
    kill(sim.pid, SIGCONT);
    read_until(port, X_OR_O);
    close(port);
    terminal_interrupt(&sim);
}

TEST(under_nohup_the_pty_outlives_its_terminal) {
    const Terminal sim = terminal_start("nohup " SIM "--pty " ELF ">$T/path");
    expect_success("until [ -s $T/path ]; do sleep 0.02; done; tr -d '\\n' <$T/path");
    close(sim.slave);
    close(sim.master);
    const int port = open_port(shell_output);
    read_until(port, CHOOSE);
    say(port, "2\r", X_OR_O);
    close(port);
    int status;
    kill(sim.pid, SIGTERM);
    assert_int_equal(waitpid(sim.pid, &status, 0), sim.pid);
    assert_int_equal(status, 0);
}

TEST(nor_does_what_was_still_on_its_way) {
    const Terminal sim = terminal_start(SIM "--pty " ELF);
    const char *path = terminal_pty_path(&sim);
    int port = open_port(path);
    read_until(port, CHOOSE);
    say(port, repeated("7", 1000), "7");
    close(port);
    port = open_port(path);
    read_until(port, CHOOSE);
    assert_string_equal(say(port, "\r", CHOOSE), "\r\n" CHOOSE);
    close(port);
    terminal_interrupt(&sim);
}

TEST(two_clients_that_close_together_are_both_gone) {
    const Terminal sim = terminal_start(SIM "--pty " ELF);
    const char *path = terminal_pty_path(&sim);
    int port = open_port(path);
    read_until(port, CHOOSE);
    const int second = open_port(path);
    say(second, "2\r", X_OR_O);
    kill(sim.pid, SIGSTOP);
    usleep(100000);
    close(port);
    close(second);
    kill(sim.pid, SIGCONT);
    usleep(500000);
    port = open_port(path);
    read_until(port, CHOOSE);
    close(port);
    terminal_interrupt(&sim);
}

TEST(of_two_openings_in_a_row_the_one_left_goes_on) {
    const Terminal sim = terminal_start(SIM "--pty " ELF);
    const char *path = terminal_pty_path(&sim);
    kill(sim.pid, SIGSTOP);
    usleep(100000);
    const int port = open_port(path);
    const int second = open_port(path);
    kill(sim.pid, SIGCONT);
    read_until(port, CHOOSE);
    close(second);
    say(port, "2\r", X_OR_O);
    close(port);
    terminal_interrupt(&sim);
}

static void wait_for_modes(const Terminal *sim, tcflag_t wanted) {
    struct termios modes = {.c_lflag = ~wanted};
    for (int ms = 0; (modes.c_lflag & ICANON) != wanted && ms < TERMINAL_PATIENCE_MS; ms++) {
        usleep(1000);
        tcgetattr(sim->slave, &modes);
    }
    assert_int_equal(modes.c_lflag & ICANON, wanted);
}

static void stop(const Terminal *sim, int number) {
    kill(sim->pid, number);
    assert_int_equal(waitpid(sim->pid, NULL, WUNTRACED), sim->pid);
}

TEST(keys_are_raw_again_after_a_stop_and_fg) {
    static const char *const WAYS[] = {"", "--panel"};
    FOR_EACH(way, WAYS) {
        const Terminal sim = terminal_start(formatted(SIM "%s " ELF, *way));
        read_until(sim.master, "Tic-Tac-Toe");
        stop(&sim, SIGSTOP);
        struct termios modes;
        tcgetattr(sim.slave, &modes);
        modes.c_lflag |= ICANON | ECHO; // as a shell does
        tcsetattr(sim.slave, TCSANOW, &modes);
        kill(sim.pid, SIGCONT);
        wait_for_modes(&sim, 0);
        terminal_interrupt(&sim);
    }
}

TEST(the_shell_has_its_own_modes_during_a_stop) {
    const Terminal sim = terminal_start(SIM ELF);
    read_until(sim.master, CHOOSE);
    stop(&sim, SIGTSTP);
    wait_for_modes(&sim, ICANON);
    kill(sim.pid, SIGCONT);
    wait_for_modes(&sim, 0);
    terminal_interrupt(&sim);
}

TEST(ctrl_d_comes_in_its_turn) {
    static const struct {
        const char *way, *burst;
    } BURSTS[] = {{"", "1\r?\r?\r?\r1 1\r\x04"
                       "0 0\r"},
                  {"--panel", "15\x04"
                              "1"},
                  {"--panel", "15q1"}};
    FOR_EACH(one, BURSTS) {
        const Terminal sim = terminal_start(formatted(SIM "--eeprom $T/saved %s " ELF, one->way));
        read_until(sim.master, "Tic-Tac-Toe");
        say(sim.master, one->burst, "");
        terminal_expect_end(&sim, 0);
        expect_success("echo 3 | " SIM "--eeprom $T/saved " ELF "&& rm $T/saved");
        assert_contains(shell_output, "0      \r\n1   X  \r\n");
    }
}

TEST(ctrl_d_ends_the_pty_too) {
    const Terminal sim = terminal_start(SIM "--pty " ELF);
    read_until(sim.master, "Uno.");
    say(sim.master, "stray\n\x04", "");
    terminal_expect_end(&sim, 0);
}

TEST(an_image_that_halts_in_a_terminal_says_so) {
    const Terminal sim =
        terminal_start(formatted(SIM "%s", probe_build("send('a'); send('b'); sleep_mode()")));
    assert_contains(read_until(sim.master, "the image halted"), "ab\r\n");
    terminal_expect_end(&sim, FAILED);
}

// Like make, the shell here gets the SIGHUP, keeps it to itself, and waits for the simulator.
TEST(every_way_to_run_ends_when_its_terminal_has_gone) {
    static const char *const WAYS[] = {"", "--panel", "--pty", "--pty </dev/null >$T/log 2>&1",
                                       "0<>$T/silent"};
    expect_success("mkfifo $T/silent");
    FOR_EACH(way, WAYS) {
        const Terminal shell = terminal_start(formatted(
            "sh -c 'trap : HUP; " SIM "--eeprom $T/saved " ELF "%s; touch $T/ended'", *way));
        expect_success("until [ -s $T/saved ]; do sleep 0.02; done");
        close(shell.slave);
        close(shell.master);
        expect_success("timeout 30 sh -c 'until [ -e $T/ended ]; do sleep 0.02; done'"
                       " && rm $T/ended $T/saved");
        assert_int_equal(waitpid(shell.pid, NULL, 0), shell.pid);
    }
}
