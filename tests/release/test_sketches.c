// Ordinary sketches on the Arduino core, in each of the simulator's ways to run.
#include <unistd.h>

#include "../image/terminal.h"
#include "../support/check.h"
#include "../support/shell.h"
#include "arduino.h"

// The sketch is sent `input` once it has printed `greeting`, and must go on to print `reply`.
static void expect_in_every_way(const char *name, const char *greeting, const char *input,
                                const char *reply) {
    assert_int_equal(
        shell_run(arduino_build("uno", formatted("tests/sketches/%s/%s.ino", name, name))), 0);
    expect_silent_end(formatted("cp $T/built/%s.ino.hex $T/hex; printf '%s' | " SIM
                                "$T/built/%s.ino.elf",
                                name, input, name));
    assert_string_equal(shell_output, formatted("%s%s", greeting, reply));

    Terminal sim = terminal_start(SIM "$T/hex");
    read_until(sim.master, greeting);
    assert_string_equal(say(sim.master, input, reply), reply);
    say(sim.master, "\x03", "");
    terminal_expect_end(&sim, 0);

    sim = terminal_start(SIM "--pty $T/hex");
    const int port = open_port(terminal_pty_path(&sim));
    read_until(port, greeting);
    assert_string_equal(say(port, input, reply), reply);
    close(port);
    terminal_interrupt(&sim);
}

TEST(print_and_flush) {
    expect_in_every_way("flush", "before\r\n", "", "flushed after ms: 8\r\n");
}

TEST(echo) {
    expect_in_every_way("echo", "ready\r\n", "one\ntwo\r\nthree\n",
                        "<ONE>\r\n<TWO>\r\n<THREE>\r\n");
}

TEST(millis_and_delay) {
    expect_in_every_way("clock", "5 1", "", "0 15 done\r\n");
}

TEST(the_eeprom_library) {
    expect_in_every_way("memo", "add\r\n", "301\n", "300\r\n");
    expect_success("for run in 1 2; do echo 500 | " SIM
                   "--seconds 5 --eeprom $T/saved $T/hex; done");
    assert_string_equal(shell_output, "add\r\n499\r\nadd\r\n999\r\n");
}

#define MANUALS_COMMANDS                                                                           \
    FOR_AVR "export HOME=$PWD/$T && sed -n '/^## Running your own/,/^```$/p' docs/simulator.md |"  \
            " sed '1,/^```sh/d; $d'"

TEST(the_manuals_commands_build_and_run_a_sketch) {
    expect_success(MANUALS_COMMANDS " | sh -e");
    assert_ends_with(shell_output, "\nmeasuring\r\ndone\r\n");
    expect_silent_end(SIM "build/wait/wait.ino.elf");
    assert_string_equal(shell_output, "measuring\r\n");
}

TEST(the_manuals_commands_find_a_library) {
    expect_success("mkdir -p $T/wait $T/Arduino/libraries/Word && cd $T &&"
                   " echo '#define WORD \"found\"' >Arduino/libraries/Word/Word.h && printf '%s\\n'"
                   " '#include <Word.h>' 'void setup() { Serial.begin(9600); Serial.print(WORD); }'"
                   " 'void loop() {}' >wait/wait.ino");
    expect_success(MANUALS_COMMANDS
                   " | sed \"s,tests/sketches,$T,; s,build/wait,$T/built,g\" | sh -e");
    assert_ends_with(shell_output, "\nfound");
}

TEST(a_library_that_needs_a_missing_part_stops_the_run_only_when_it_is_used) {
    static const struct {
        char letter;
        const char *part;
    } USES[] = {{'s', "SPI"}, {'w', "I2C"}, {'i', "INT0"}, {'a', "ADC"}};
    assert_int_equal(shell_run(arduino_build("uno", "tests/sketches/parts/parts.ino")), 0);
    expect_silent_end("echo . | " SIM "$T/built/parts.ino.elf");
    FOR_EACH(use, USES) {
        expect_refusal(
            FAILED, formatted("echo %c | " SIM "--vcd $T/vcd $T/built/parts.ino.elf", use->letter),
            use->part);
    }
}

TEST(a_long_line_comes_within_the_time_out_of_serial) {
    assert_int_equal(shell_run(arduino_build("uno", "tests/sketches/lines/lines.ino")), 0);
    expect_silent_end("{ printf '%0100d\\n' 0; seq -s ' ' 1000 1019; } | " SIM
                      "$T/built/lines.ino.elf");
    assert_string_equal(shell_output, "100\r\n20190\r\n");
}

// Timer 0 has fast PWM, so its pulse is 52 counts of 4 us. The others count 51 up and 51 down.
TEST(analog_write_moves_each_pin) {
    static const long PULSES_US[] = {408, 208, 208, 408, 408, 408};
    assert_int_equal(shell_run(arduino_build("uno", "tests/sketches/fade/fade.ino")), 0);
    expect_success(SIM "--seconds 2 --vcd $T/vcd $T/built/fade.ino.elf");
    char *rest = shell_output;
    FOR_EACH(pulse, PULSES_US) {
        assert_in_range(strtol(rest, &rest, 10), *pulse - 12, *pulse + 4);
    }
    expect_success("sed '1,/^#1[0-9]\\{8\\}$/d' $T/vcd | grep -c '^1J'"); // in the last second
    assert_in_range(strtol(shell_output, NULL, 10), 489, 491);
}

// The core leaves timer 1 in mode 1, which counts up to 255 and down again.
TEST(the_cores_timers) {
    assert_int_equal(shell_run(arduino_build("uno", "tests/sketches/timers/timers.ino")), 0);
    expect_silent_end(SIM "$T/built/timers.ino.elf");
    assert_string_equal(shell_output, "255\r\n");
}

// As docs/core.md says: the core is copied to the sketch's src/.
TEST(a_sketch_can_use_the_rules_core) {
    expect_success("cp -R tests/sketches/rules $T && cp -R firmware/core $T/rules/src");
    assert_int_equal(shell_run(arduino_build("uno", "$T/rules/rules.ino")), 0);
    expect_silent_end(SIM "$T/built/rules.ino.elf");
    assert_string_equal(shell_output, "4 4\r\n");
}

// What docs/simulator.md says of it: whole lines on standard error, so never the prompt.
TEST(the_stock_simavr_shows_the_menu) {
    const Terminal sim = terminal_start("simavr -m atmega328p -f 16000000 " ELF);
    assert_contains(read_until(sim.master, "Type help at any prompt."), "Two players");
    terminal_interrupt(&sim);
}
