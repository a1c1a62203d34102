// Real avr-gdb on uno-sim --gdb.
#include <netinet/in.h>
#include <unistd.h>

#include "../image/probe.h"
#include "../image/terminal.h"
#include "../support/shell.h"
#include "../support/talk.h"

#define DEBUG_ELF "build/tictactoe-debug.elf "
#define WAITING "Waiting for avr-gdb"

// Puts a port that is free just now in $PORT.
static uint16_t choose_port(void) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &size), 0);
    close(probe);
    setenv("PORT", formatted("%u", ntohs(address.sin_port)), true);
    return ntohs(address.sin_port);
}

static Terminal start_gdb(const char *image) {
    const Terminal gdb = terminal_start(formatted(
        "env TERM=dumb avr-gdb -q -nx -x tools/gdbinit -ex \"target remote 127.0.0.1:$PORT\" %s",
        image));
    read_until(gdb.master, "(gdb) ");
    return gdb;
}

static const char *ask(const Terminal *gdb, const char *command) {
    return say(gdb->master, formatted("%s\n", command), "(gdb) ");
}

static Terminal start_board(const char *options) {
    choose_port();
    const Terminal sim = terminal_start(formatted(SIM "--gdb=$PORT %s", options));
    read_until(sim.master, WAITING);
    return sim;
}

// A game against the computer, whose replies hang on the very cycle at which each line came.
static Terminal start_scripted_board(void) {
    expect_success("printf '2\\nx\\n22\\n11\\nhint\\n12\\n' >$T/script");
    return start_board("--eeprom $T/eeprom " DEBUG_ELF "<$T/script >$T/text");
}

static void expect_the_same_game_as_unwatched(const Terminal *sim) {
    terminal_expect_end(sim, 0);
    expect_success("" SIM "--eeprom $T/other " DEBUG_ELF
                   "<$T/script | cmp - $T/text && cmp $T/other $T/eeprom");
}

static void quit_gdb(const Terminal *gdb) {
    say(gdb->master, "quit\n", "");
    terminal_expect_end(gdb, 0);
}

TEST(make_debug_and_one_more_command_reach_the_middle_of_a_game) {
    choose_port();
    expect_success("printf '1\\n1 1\\n0 2\\n2 2\\n' >$T/script");
    const Terminal sim = terminal_start(MAKE "debug GDB_PORT=$PORT <$T/script >$T/text");
    assert_contains(read_until(sim.master, WAITING), "avr-gdb -q -x build/gdbinit");
    assert_int_equal(
        shell_run(
            "avr-gdb -q -nx -batch -x build/gdbinit -ex 'break session_play if cell == 8'"
            " -ex continue -ex 'print saved.match.game.board.cells' -ex backtrace -ex next -ex next"
            " -ex 'print saved.match.game.board.turns' -ex 'x/x 0x809000'"
            " -ex 'shell tail -n 1 $T/text'"),
        0);
    assert_contains(shell_output, "Temporary breakpoint 1, main () at firmware/main.c");
    assert_contains(shell_output, "$1 = \"  O X    \"");
    assert_contains(shell_output, " in app_poll () at ");
    assert_contains(shell_output, "$2 = 3 ");
    assert_contains(shell_output, X_TO_MOVE "2");
    terminal_expect_end(&sim, 0);
    expect_success(SIM DEBUG_ELF
                   "<$T/script | cmp - $T/text"); // the board's bytes and nothing else
}

TEST(it_listens_on_loopback_alone_and_a_second_run_gets_one_line) {
    const uint16_t port = choose_port();
    const Terminal sim = terminal_start(SIM "--gdb=$PORT --keys 1 " DEBUG_ELF);
    read_until(sim.master, WAITING);
    expect_success(formatted("grep -h ':%04X 00000000:0000 0A' /proc/net/tcp", port));
    assert_contains(shell_output, formatted(" 0100007F:%04X ", port));
    expect_refusal(FAILED, SIM "--gdb=$PORT " DEBUG_ELF, "already in use");
    assert_string_equal(shell_output, "");
    say(sim.master, "\x03", "interrupted");
    terminal_expect_end(&sim, FAILED);
}

TEST(a_live_board_stops_at_a_breakpoint_and_ctrl_c_ends_it_even_there) {
    static const char *const WAYS[] = {"", "--panel", "--pty"};
    FOR_EACH(way, WAYS) {
        choose_port();
        const bool is_pty = strcmp(*way, "--pty") == 0;
        const Terminal sim = terminal_start(formatted(SIM "--gdb=$PORT %s " DEBUG_ELF, *way));
        read_until(sim.master, "127.0.0.1");
        read_until(sim.master, "\n");
        // Opened first: the reset that this brings must not let the chip run off.
        const int board = is_pty ? open_port(terminal_pty_path(&sim)) : sim.master;
        const Terminal gdb = start_gdb(DEBUG_ELF);
        ask(&gdb, "break menu_open");
        assert_contains(ask(&gdb, "continue"), "Breakpoint 1, menu_open");
        ask(&gdb, "break session_change_setting");
        say(gdb.master, "continue\n", "Continuing.");
        if (strcmp(*way, "--panel") == 0) {
            terminal_redraw_until(&sim, 24, 80, "Choose:");
        } else {
            read_until(board, CHOOSE);
        }
        say(board, "6\r", "");
        assert_contains(read_until(gdb.master, "(gdb) "), "Breakpoint 2, session_change_setting");
        assert_contains(ask(&gdb, "print (Opponent)value"), "OPPONENT_UNBEATABLE");
        say(sim.master, "\x03", "");
        terminal_expect_end(&sim, 0);
        quit_gdb(&gdb);
    }
}

TEST(stepping_and_calling_change_nothing_that_the_board_does) {
    const Terminal sim = start_scripted_board();
    const Terminal gdb = start_gdb(DEBUG_ELF);
    ask(&gdb, "tbreak app_poll");
    ask(&gdb, "continue");
    for (uint8_t round = 0; round < 100; round++) {
        assert_lacks(ask(&gdb, "step"), "vector"); // though each sleep ends in an interrupt
    }
    assert_contains(ask(&gdb, "print hal_milliseconds() > 0"), "= 1");
    ask(&gdb, "tbreak game_mover");
    ask(&gdb, "continue");
    assert_contains(ask(&gdb, "finish"), "'X'");
    ask(&gdb, "tbreak view_show_move");
    ask(&gdb, "continue");
    assert_contains(ask(&gdb, "print game_plays(session_game())"), "= 1 ");
    assert_contains(ask(&gdb, "print opponent_choose(session_game()) < 9"), "= 1");
    assert_contains(ask(&gdb, "continue"), "exited normally");
    expect_the_same_game_as_unwatched(&sim);
    quit_gdb(&gdb);
}

// Starts Timer1 counting every cycle, and sets a label for a breakpoint.
#define COUNTING "TCCR1B = _BV(CS10); asm(\".global mark\\n mark: nop\"); "

TEST(a_called_function_takes_none_of_the_boards_time) {
    const char *image = probe_build(COUNTING "send(TCNT1)");
    const Terminal sim = start_board(formatted("%s </dev/null >$T/count", image));
    const Terminal gdb = start_gdb(image);
    ask(&gdb, "tbreak *mark");
    ask(&gdb, "continue");
    ask(&gdb, "call (void)begin()");
    assert_contains(ask(&gdb, "print *(char *)0x8000c4"), "= 103"); // UBRR0, which it sets
    assert_contains(ask(&gdb, "continue"), "exited normally");
    terminal_expect_end(&sim, 0);
    quit_gdb(&gdb);
    expect_silent_end(
        formatted("test -s $T/count && " SIM "%s </dev/null | cmp - $T/count", image));
}

TEST(a_timers_count_can_be_read_and_written) {
    const char *image = probe_build(COUNTING "asm(\"nop\\n nop\\n nop\")");
    const Terminal sim = start_board(image);
    const Terminal gdb = start_gdb(image);
    ask(&gdb, "tbreak *mark");
    ask(&gdb, "continue");
    ask(&gdb, "set {unsigned short}0x800084 = 1000");
    ask(&gdb, "stepi 3");
    assert_contains(ask(&gdb, "print {unsigned short}0x800084"), "= 1003");
    quit_gdb(&gdb);
    terminal_interrupt(&sim);
}

TEST(interrupts_run_during_a_step_but_it_does_not_end_in_one) {
    const char *image = probe_build("OCR1A = 99; TIMSK1 = _BV(OCIE1A); sei();" COUNTING
                                    "TCCR1B |= _BV(WGM12); for (;;) GPIOR0++");
    const Terminal sim = start_board(image);
    const Terminal gdb = start_gdb(image);
    ask(&gdb, "tbreak *mark");
    ask(&gdb, "continue");
    for (uint8_t round = 0; round < 200; round++) {
        assert_lacks(ask(&gdb, "stepi"), "vector");
    }
    assert_contains(ask(&gdb, "print (char)interrupts > 1"), "= 1");
    quit_gdb(&gdb);
    terminal_interrupt(&sim);
}

TEST(a_sleeping_chip_sleeps_on_after_a_call) {
    const char *image = probe_build("SMCR = 1; sei(); sleep_cpu(); interrupts = 7");
    const Terminal sim = start_board(image);
    const Terminal gdb = start_gdb(image);
    for (uint8_t round = 0; round < 2; round++) {
        say(gdb.master, "continue\n", "Continuing.");
        usleep(300000);
        say(gdb.master, "\x03", "(gdb) ");
        ask(&gdb, "call (void)begin()");
    }
    assert_contains(ask(&gdb, "print *(char *)0x8000c4"), "= 103");
    assert_contains(ask(&gdb, "print (char)interrupts"), "= 0");
    quit_gdb(&gdb);
    terminal_interrupt(&sim);
}

TEST(watchpoints_fire_anywhere_in_ram_and_on_reading) {
    const Terminal sim = start_scripted_board();
    const Terminal gdb = start_gdb(DEBUG_ELF);
    static const struct {
        const char *watch, *shown;
    } WATCHES[] = {
        {"watch *(char *)0x800100", "New value"},
        {"watch *(char *)0x8008ff", "New value"},
        {"rwatch saved.settings[SETTING_LEVEL]", "Value = "},
        {"awatch saved.match.game.board.cells[8]", "alue = "},
        {"watch saved.match.game.board.turns if saved.match.game.board.turns == 2", "board_place"},
        {"watch {char}0x810003", "New value"},
    };
    FOR_EACH(one, WATCHES) {
        assert_contains(ask(&gdb, one->watch), "Hardware");
        assert_contains(ask(&gdb, "continue"), one->shown);
        ask(&gdb, "delete $bpnum");
    }
    assert_lacks(ask(&gdb, "detach"), "rror");
    expect_the_same_game_as_unwatched(&sim);
    quit_gdb(&gdb);
}

TEST(each_way_to_address_memory_sets_off_a_read_watchpoint) {
    static const char *const LOADS[] = {"lds r0, 0x0523", "ld r0, X",
                                        "ld r0, X+",      "adiw r26, 1\\n ld r0, -X",
                                        "ldd r0, Y+35",   "adiw r28, 35\\n ld r0, Y+",
                                        "ldd r0, Z+60"};
    FOR_EACH(load, LOADS) {
        const char *image = probe_build(formatted(
            "asm(\"ldi r26, 0x23\\n ldi r27, 5\\n ldi r28, 0\\n ldi r29, 5\\n ldi r30, 0xE7\\n ldi r31, 4\\n"
            "st X, r1\\n ldd r0, Y+34\\n ldd r0, Z+61\\n ldi r24, 7\\n %s\\n ldi r24, 8\")",
            *load));
        const Terminal sim = start_board(image);
        const Terminal gdb = start_gdb(image);
        ask(&gdb, "rwatch *(char *)0x800523");
        assert_contains(ask(&gdb, "continue"), "Value = 0");
        assert_contains(ask(&gdb, "print $r24"), "= 7");
        quit_gdb(&gdb);
        terminal_interrupt(&sim);
    }
}

TEST(variables_and_the_eeprom_can_be_set_and_a_reset_keeps_the_breakpoints) {
    expect_success("head -c 1024 /dev/zero | tr '\\0' Z >$T/eeprom");
    const Terminal sim = start_board("--eeprom $T/eeprom " DEBUG_ELF);
    const Terminal gdb = start_gdb(DEBUG_ELF);
    assert_contains(ask(&gdb, "x/xb 0x810003"), "0x5a");
    assert_contains(ask(&gdb, "x/xb 0x810400"), "Cannot access");
    ask(&gdb, "set {char}0x8103ff = '!'");
    expect_success("tail -c 2 $T/eeprom");
    assert_string_equal(shell_output, "Z!");

    ask(&gdb, "break menu_open");
    ask(&gdb, "continue");
    assert_contains(ask(&gdb, "monitor reset"), "is reset");
    assert_contains(ask(&gdb, "backtrace"), "0x00000000 in __vectors");
    assert_contains(ask(&gdb, "continue"), "Breakpoint 1, menu_open");
    ask(&gdb, "set var saved.settings[SETTING_LEVEL] = OPPONENT_MEDIUM");
    ask(&gdb, "call scores_print_all()");       // which has to wait for the serial line
    ask(&gdb, "set *(char *)0x800025 |= 0x20"); // PORTB, for the lamp
    assert_contains(ask(&gdb, "print *(char *)0x800023 & 0x20"), "= 32");
    quit_gdb(&gdb);
    read_until(sim.master, "Unbeatable: you 0");
    read_until(sim.master, "[5] Medium");
    terminal_interrupt(&sim);
}

TEST(ctrl_c_halts_a_board_in_any_state_and_one_can_attach_again) {
    static const struct {
        const char *body, *input;
    } STATES[] = {
        {"", ""},
        {"SMCR = 1; sei(); sleep_cpu()", ""},
        {"HIGH(KEY_COLUMN_1); WATCH(KEY_COLUMN_1); PCICR = 7; sei(); power_down()", ""},
        {"SMCR = 1; sei(); sleep_cpu()", "<>$T/fifo"}, // it waits for its script
    };
    expect_success("mkfifo $T/fifo");
    FOR_EACH(state, STATES) {
        const char *image = probe_build(state->body);
        const Terminal sim = start_board(formatted("%s %s", image, state->input));
        for (uint8_t run = 0; run < 2; run++) {
            const Terminal gdb = start_gdb(image);
            say(gdb.master, "continue\n", "Continuing.");
            usleep(300000);
            assert_contains(say(gdb.master, "\x03", "(gdb) "), "SIGINT");
            assert_contains(ask(&gdb, "backtrace"), " in main ");
            assert_lacks(say(gdb.master, "quit\n", "detached"), "rror");
            terminal_expect_end(&gdb, 0);
        }
        say(sim.master, "\x03", "");
        terminal_expect_end(&sim, *state->input ? FAILED : 0);
    }
}

TEST(the_board_runs_on_after_detach_from_either_kind_of_target) {
    static const char *const TARGETS[] = {"extended-remote", "remote", "extended-remote"};
    const Terminal sim = start_board(DEBUG_ELF);
    const Terminal gdb = terminal_start("env TERM=dumb avr-gdb -q -nx " DEBUG_ELF);
    read_until(gdb.master, "(gdb) ");
    ask(&gdb, "set confirm off");
    ask(&gdb, "break menu_open");
    FOR_EACH(target, TARGETS) {
        ask(&gdb, formatted("target %s 127.0.0.1:%s", *target, getenv("PORT")));
        ask(&gdb, "monitor reset");
        assert_contains(ask(&gdb, "continue"), "Breakpoint 1, menu_open");
        assert_ends_with(ask(&gdb, "detach"), "detached]\r\n(gdb) ");
        read_until(sim.master, CHOOSE);
        say(sim.master, "2\r", X_OR_O);
    }
    quit_gdb(&gdb);
    terminal_interrupt(&sim);
}

TEST(a_fault_can_be_looked_at_before_it_ends_the_run) {
    const char *image = probe_build("UCSR0C = 4; UCSR0B = 8; UDR0 = 1");
    const Terminal sim = start_board(formatted("%s </dev/null", image));
    const Terminal gdb = start_gdb(image);
    assert_contains(ask(&gdb, "continue"), "not set to 8N1");
    assert_contains(ask(&gdb, "backtrace"), " in main ");
    assert_contains(ask(&gdb, "continue"), "exited with code 01");
    terminal_expect_end(&sim, FAILED);
    quit_gdb(&gdb);
}

TEST(the_board_runs_on_if_gdb_quits_inside_a_called_function) {
    static const char *const CALLS[] = {"print game_plays(session_game())",
                                        "print game_status(session_game())"};
    for (size_t depth = 1; depth <= COUNT(CALLS); depth++) {
        const Terminal sim = start_board(DEBUG_ELF);
        const Terminal gdb = start_gdb(DEBUG_ELF);
        ask(&gdb, "tbreak app_poll");
        ask(&gdb, "continue");
        ask(&gdb,
            "print hal_milliseconds()"); // a call that has returned is not returned from again
        ask(&gdb, "break game_plays");
        for (size_t call = 0; call < depth; call++) {
            assert_contains(ask(&gdb, CALLS[call]), "stopped while in a function called from GDB");
        }
        quit_gdb(&gdb);
        read_until(sim.master, CHOOSE);
        assert_string_equal(say(sim.master, "2\r", X_OR_O),
                            "2\r\nWelcome to Tic-Tac-Toe!\r\n\r\n" X_OR_O);
        terminal_interrupt(&sim);
    }
}

TEST(all_registers_can_be_written_and_an_unknown_kind_of_point_gets_the_empty_reply) {
    const Terminal sim = start_board(DEBUG_ELF);
    const Terminal gdb = start_gdb(DEBUG_ELF);
    ask(&gdb, "set remote set-register-packet off"); // so gdb uses G
    ask(&gdb, "set $r7 = 42");
    ask(&gdb, "maintenance flush register-cache");
    assert_contains(ask(&gdb, "print $r7"), "= 42");
    assert_contains(ask(&gdb, "maintenance packet G00"), "received: \"E01\"");
    assert_contains(ask(&gdb, "maintenance packet Z5,0,1"), "received: \"\"");
    assert_contains(ask(&gdb, "maintenance packet z5,0,1"), "received: \"\"");
    quit_gdb(&gdb);
    terminal_interrupt(&sim);
}

TEST(a_change_is_still_saved_if_the_run_is_ended_at_a_breakpoint) {
    const Terminal sim = start_board("--eeprom $T/eeprom " DEBUG_ELF);
    const Terminal gdb = start_gdb(DEBUG_ELF);
    ask(&gdb, "break store_save");
    say(gdb.master, "continue\n", "Continuing.");
    read_until(sim.master, CHOOSE);
    say(sim.master, "6\r", "");
    assert_contains(read_until(gdb.master, "(gdb) "), "Breakpoint 1, store_save");
    terminal_interrupt(&sim);
    quit_gdb(&gdb);
    expect_success(SIM "--eeprom $T/eeprom " ELF);
    assert_contains(shell_output, "[6]");
}
