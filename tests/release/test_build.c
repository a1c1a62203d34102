// The Makefile, and what a student's changes do to the build, on a copy of the sources.
#include "../image/terminal.h"
#include "../support/shell.h"
#include "../support/talk.h"
#include "sources.h"

// The tests share one clone, since building it takes a while. Each begins by undoing all edits.
#define COPY "build/release-clone"
#define IN_COPY "cd " COPY " && "
#define LOUD_MAKE "env -u MAKEFLAGS -u MAKELEVEL make -j2 "

// With CR LF asked for, as git is set up under WSL.
static void start_from_a_built_clone(void) {
    static bool is_cloned;
    if (!is_cloned) {
        expect_success(SNAPSHOT_IN_T_REPO " && rm -rf " COPY
                                          " && git -c core.autocrlf=true clone -q $T/repo " COPY);
        is_cloned = true;
    }
    expect_success(IN_COPY "git checkout -q . && " MAKE "-j2");
}

TEST(a_clone_that_asks_for_cr_lf_works) {
    start_from_a_built_clone();
    expect_success(IN_COPY "! git ls-files --eol | grep w/crlf && " MAKE "help run && cmp " HEX
                           "../../" HEX);
    assert_contains(shell_output, "make test ");
    assert_contains(shell_output, "Choose: ");
}

TEST(run_and_panel_remember_a_person_but_not_a_script) {
    start_from_a_built_clone();
    Terminal sim = terminal_start(MAKE "-C " COPY " run");
    assert_lacks(read_until(sim.master, CHOOSE), "[6]");
    say(sim.master, "6\r1\r1 1\r", O_TO_MOVE);
    say(sim.master, "\x03", "");
    terminal_expect_end(&sim, 0);

    expect_success(IN_COPY "echo 5 | " MAKE "run");
    assert_contains(shell_output, "[4]");

    sim = terminal_start(MAKE "-C " COPY " panel");
    assert_contains(terminal_redraw_until(&sim, 24, 80, "Choose:"), "[6]");
    say(sim.master, "31", "");
    terminal_redraw_until(&sim, 24, 80, "0 O");
    say(sim.master, "q", "");
    terminal_expect_end(&sim, 0);

    expect_success(IN_COPY "echo 3 | " MAKE "run SIM_FLAGS='--eeprom build/tictactoe/eeprom'");
    assert_ends_with(shell_output, "0 O    \r\n1   X  \r\n2      \r\n\r\n" X_TO_MOVE);
}

TEST(the_bot_plays_after_make_run_alone) {
    start_from_a_built_clone();
    expect_success(IN_COPY "rm " HEX ELF SIM "&& " MAKE "run >/dev/null && python3 tools/bot.py");
    assert_int_equal(count_in(shell_output, "score:"), 10);
}

TEST(a_build_prints_a_short_line_a_file_or_with_v_1_its_commands) {
    start_from_a_built_clone();
    expect_success(IN_COPY LOUD_MAKE HEX);
    assert_string_equal(shell_output, "");
    expect_success(IN_COPY "touch firmware/app.c && " LOUD_MAKE HEX);
    assert_string_equal(
        shell_output,
        "  cc    build/avr/firmware/app.o\n  link  build/tictactoe.elf\n  hex   build/tictactoe.hex\n");
    expect_success(IN_COPY "touch firmware/app.c && " LOUD_MAKE "V=1 " HEX);
    assert_contains(shell_output, "avr-gcc -mmcu=atmega328p");
}

TEST(clean_and_all_side_by_side_leave_a_built_tree) {
    start_from_a_built_clone();
    expect_success(IN_COPY MAKE "-j2 clean all && " SIM HEX);
}

// Scripts take the place of all that would open the port. Each notes its start and its end.
static int use_the_port(const char *goals, const char *failing) {
    return shell_run(formatted(
        IN_COPY
        "mkdir -p build/mocks && for name in avrdude prove picocom; do"
        " printf '#!/bin/sh\\necho +%%s; sleep 0.3; echo -%%s; [ %%s != %s ]' $name $name $name"
        " >build/mocks/$name; done && chmod +x build/mocks/* && PATH=$PWD/build/mocks:$PATH " MAKE
        "-j8 PORT=/dev/null UPLOAD_BAUD=1 PROVE=build/mocks/prove -o build/mocks/prove %s",
        failing, goals));
}

TEST(side_by_side_the_flash_comes_first_and_its_failure_stops_the_rest) {
    static const char *const CASES[][2] = {
        {"flash monitor", "+avrdude\n-avrdude\n+picocom\n-picocom\n"},
        {"flash test-board", "+avrdude\n-avrdude\n+prove\n-prove\n"},
        {"monitor test-board flash", "+avrdude\n-avrdude\n+prove\n-prove\n+picocom\n-picocom\n"},
    };
    start_from_a_built_clone();
    FOR_EACH(one, CASES) {
        assert_int_equal(use_the_port((*one)[0], "none"), 0);
        assert_string_equal(shell_output, (*one)[1]);
        assert_int_equal(use_the_port(formatted("-k %s", (*one)[0]), "avrdude"), MAKE_FAILED);
        assert_string_equal(shell_output, "+avrdude\n-avrdude\n");
    }
    assert_int_equal(use_the_port("monitor", "none"), 0);
    assert_string_equal(shell_output, "+picocom\n-picocom\n");
}

// With -k, make names each goal that it has given up because something before it failed.
TEST(side_by_side_each_goal_waits_for_setup) {
    static const char *const GOALS[] = {
        "run",  "panel",    "debug", "flash",        "monitor",      "test-board", "test",
        "web",  "test-web", "lint",  "test-release", "test-recipes", "test-host",  "test-long",
        "fuzz", "coverage", "bench", "bench-web",    "dist",         "guide",      "format"};
    start_from_a_built_clone();
    expect_success(IN_COPY "printf '#!/bin/sh\\nexit 1' >tools/setup.sh");
    FOR_EACH(goal, GOALS) {
        assert_int_equal(shell_run(formatted(IN_COPY LOUD_MAKE "-k setup %s", *goal)), MAKE_FAILED);
        assert_string_equal(shell_output, "");
        assert_contains(shell_errors, formatted("Target '%s' not remade", *goal));
    }
}

TEST(a_deleted_file_brings_an_error_or_a_true_rebuild) {
    static const char *const FILES[] = {"firmware/io/sound.h", "firmware/io/tunes.c",
                                        "sim/power.c"};
    FOR_EACH(file, FILES) {
        start_from_a_built_clone();
        assert_int_equal(shell_run(formatted(IN_COPY "rm %s && " MAKE "-j2", *file)), MAKE_FAILED);
    }
    start_from_a_built_clone();
    expect_success(IN_COPY "rm " ELF "&& " MAKE "&& " SIM ELF);
}

TEST(other_flags_bring_a_true_rebuild) {
    start_from_a_built_clone();
    expect_success(IN_COPY LOUD_MAKE "CFLAGS=\"-O0 -DQUOTED='a b'\"");
    assert_contains(shell_output, "build/native/sim/chip.o");
    assert_lacks(shell_output, "build/avr/");
}

TEST(a_wrong_size_or_pin_map_stops_the_build_with_a_sentence) {
    static const struct {
        const char *file, *edit, *sentence;
    } CHANGES[] = {
        {"hal/pins.h", "s/ROWS 9, 8/ROWS 9, 9/", "must use D2 to D12, each once"},
        {"hal/pins.h", "s/ROWS 9, 8, 7, 6/ROWS 9, 8, 7/", "must use D2 to D12, each once"},
        {"hal/pins.h", "s/COLUMNS 5/COLUMNS PIN_A0/", "must use D2 to D12, each once"},
        {"hal/pins.h", "s/ANODES PIN_A0/ANODES 4/", "must use A0 to A5, each once"},
        {"hal/pins.h", "s/LAMP 13/LAMP 12/", "cannot move"},
        {"hal/hal.h", "s/SIZE = 120/SIZE = 300/", "it holds 255 at most"},
        {"firmware/io/tunes.c", "s/NOTE(E7, 60)/NOTE(440, 60)/", "from 1000 to 4000 Hz"},
        {"firmware/io/tunes.c", "s/NOTE(E7, 60)/NOTE(4186, 60)/", "from 1000 to 4000 Hz"},
        {"firmware/io/tunes.c", "s/NOTE(E7, 60)/NOTE(E7, 1280)/", "from 5 to 1275 ms"},
        {"firmware/io/tunes.c", "s/PAUSE(50)/PAUSE(4)/", "from 5 to 1275 ms"},
        {"firmware/io/tunes.h", "s/TUNE_TIE }/TUNE_TIE, TUNE_NEW }/", "not handled in switch"},
        {"firmware/screens/commands.c", "s/\"board\", board/\"board\"/",
         "macro \"COMMAND\" requires"},
        {"firmware/screens/commands.c", "s/return score(request)/score(request)/", "return-type"},
        {"firmware/io/line.h", "s/= 64/= 300/", "254 at most"},
        {"firmware/core/game.h", "s/MEMORY = 10/MEMORY = 8/",
         "must remember all of a classic game"},
        {"firmware/core/game.h", "s/^    OPPONENT_COUNT/OPPONENT_NEW, OPPONENT_COUNT/",
         "another level: its field has two bits"},
        {"firmware/core/game.h", "s/RULES_COUNT }/RULES_NEW, RULES_COUNT }/",
         "their field has one bit"},
        {"firmware/core/game.h", "s/MOST_PLAYS = 100/MOST_PLAYS = 300/",
         "their count has one byte"},
        {"firmware/core/game.h", "s/MEMORY = 10/MEMORY = 11/", "another number of moves"},
        {"firmware/core/board.h", "s/CELLS = 9/CELLS = 16/", "a move has four bits"},
        {"firmware/store/saved.h", "s/uint16_t tallies/uint32_t tallies/", "these tallies"},
        {"firmware/store/saved.h", "s/^    SETTING_COUNT/A, B, C, D, SETTING_COUNT/",
         "their byte is full"},
        {"firmware/store/saved.h", "s/^    SETTING_COUNT/A, &/", "Give every Setting one row"},
        {"firmware/screens/prompt.h", "s/^    PROMPT_MARK,/PROMPT_NEW, &/",
         "not handled in switch"},
        {"firmware/screens/feedback.h", "s/^    REFUSED_LOST,/REFUSED_NEW, &/",
         "not handled in switch"},
        {"firmware/store/format_2.h", "s/uint8_t settings;/uint16_t settings;/",
         "its 64 bytes are full"},
    };
    FOR_EACH(change, CHANGES) {
        start_from_a_built_clone();
        assert_int_equal(shell_run(formatted(IN_COPY "sed -i '%s' %s && " MAKE "-k -j2 " HEX,
                                             change->edit, change->file)),
                         MAKE_FAILED);
        assert_contains(shell_errors, change->sentence);
    }
}

// Makes the image exactly so large, with bytes that the linker keeps.
static int make_hex_of_size(unsigned size) {
    start_from_a_built_clone();
    return shell_run(formatted(
        IN_COPY
        "now=$(avr-size " ELF "| awk 'NR == 2 { print $1 + $2 }') && printf"
        " '__attribute__((used, section(\".fini1\"))) const char pad[%%d] = {1};' $((%u - now))"
        " >>firmware/main.c && " MAKE,
        size));
}

TEST(no_hex_is_written_that_would_overwrite_a_bootloader) {
    assert_int_equal(make_hex_of_size(30720), 0);
    assert_contains(shell_output, "flash 30720 of 30720 B (100%)");
    assert_int_equal(make_hex_of_size(30722), MAKE_FAILED);
    assert_contains(shell_errors, "takes 30722 B of flash, but a Nano or a Pro Mini has 30720 B");
    expect_success(IN_COPY "test ! -e " HEX);
}

TEST(the_hosts_headers_do_not_reach_the_image) {
    start_from_a_built_clone();
    expect_success(IN_COPY "touch Makefile && CPATH=/usr/include C_INCLUDE_PATH=/usr/include " MAKE
                           "-j2 CPPFLAGS=-I/usr/include " HEX "&& cmp " HEX "../../" HEX);
}

TEST(a_command_of_any_length_is_one_row_and_one_function) {
    start_from_a_built_clone();
    expect_success(IN_COPY "sed -i 's/^    COMMAND(\"score\",.*/&"
                           "COMMAND_WITH(\"highscores\", \"NUMBER 0-65535\", score),/'"
                           " firmware/screens/commands.c && printf 'HighScores 5\\nhelp' | " MAKE
                           "run");
    assert_contains(shell_output, "HighScores 5\r\nTwo players: X 0");
    assert_contains(shell_output, "score, highscores NUMBER 0-65535, score reset");
}

TEST(the_lint_holds_every_direction_of_include) {
    static const char *const INCLUDES[][2] = {
        {"firmware/store/store.c", "\"../../hal/pins.h\""},
        {"firmware/store/store.c", "\"../io/print.h\""},
        {"firmware/io/print.c", "\"../session/session.h\""},
        {"firmware/io/print.c", "\"../core/game.h\""},
        {"firmware/session/session.c", "\"../screens/view.h\""},
        {"firmware/screens/menu.c", "\"../store/store.h\""},
        {"firmware/core/game.c", "\"../../hal/hal.h\""},
        {"firmware/core/board.c", "\"game.h\""},
        {"firmware/app.c", "<avr/io.h>"},
        {"hal/avr/uart.c", "\"../../firmware/io/line.h\""},
        {"sim/circuit.c", "\"../hal/pins.h\""},
        {"tools/make_solver_table.c", "\"../tests/support/check.h\""},
    };
    start_from_a_built_clone();
    expect_success(IN_COPY "tools/check-includes.sh $(git ls-files '*.[ch]')");
    FOR_EACH(include, INCLUDES) {
        assert_int_equal(
            shell_run(formatted(IN_COPY "git checkout -q . && echo '#include %s' >>%s &&"
                                        " tools/check-includes.sh %s firmware/core/game.h",
                                (*include)[1], (*include)[0], (*include)[0])),
            FAILED);
    }
    assert_int_equal(shell_run(IN_COPY
                               "git checkout -q . && echo 'extern bool b;' >>firmware/app.h &&"
                               " tools/check-includes.sh firmware/app.c"),
                     FAILED);
    assert_contains(shell_errors, "never a variable");
}

TEST(the_totals_count_a_failure_and_a_crash) {
    assert_int_equal(
        shell_run(
            "printf '[ RUN      ] a\\n[       OK ] a\\n[ RUN      ] b\\nexit status 1\\n' >$T/log;"
            " tools/tests.sh total $T/log"),
        FAILED);
    assert_string_equal(shell_output, "1 passed, 1 failed\n");
    assert_int_equal(
        shell_run("printf '[ RUN      ] a\\n[       OK ] a\\nexit status 134\\n' >$T/log;"
                  " echo exit status 1 >$T/died; tools/tests.sh total $T/died $T/log $T/died"),
        FAILED);
    assert_string_equal(shell_output, "1 passed, 3 failed\n");
}

TEST(the_host_tests_pass_with_a_preloaded_library) {
    start_from_a_built_clone();
    expect_success(IN_COPY "stdbuf -oL " MAKE "test-host T=its_maker");
    assert_ends_with(shell_output, "\n1 passed, 0 failed\n");
}

TEST(the_host_tests_pass_where_cc_is_clang) {
    start_from_a_built_clone();
    expect_success(IN_COPY
                   "mkdir -p build/clang && ln -sf \"$(command -v clang)\" build/clang/cc &&"
                   " rm -rf build/host && PATH=$PWD/build/clang:$PATH " MAKE
                   "test-host T=its_maker && rm -rf build/host");
    assert_ends_with(shell_output, "\n1 passed, 0 failed\n");
}

TEST(a_pattern_chooses_tests_and_one_that_matches_nothing_fails) {
    start_from_a_built_clone();
    expect_success(IN_COPY MAKE "test-host T=unknown_rules");
    assert_string_equal(shell_output,
                        "  ok    build/host/tests/host/test_vanishing (1)\n1 passed, 0 failed\n");
    expect_refusal(MAKE_FAILED, IN_COPY MAKE "test-host T='no such; test'", "\"no such; test\"");
}

TEST(a_test_that_hangs_is_stopped_and_named) {
    expect_success("printf '#!/bin/sh\\necho \"[ RUN      ] loops\"; exec sleep 60' >$T/hangs;"
                   " chmod +x $T/hangs; TEST_SECONDS=1 tools/tests.sh run $T/hangs 2>&1");
    assert_contains(shell_output, "loops was stopped");
    assert_contains(shell_output, "(0 passed, 1 failed)");
}

TEST(one_kind_of_set_in_place_of_the_other_stops_the_build) {
    start_from_a_built_clone();
    assert_int_equal(shell_run(IN_COPY
                               "echo 'uint8_t f(CellSet c) { return position_first_cell(c); }'"
                               " >>firmware/core/hint.c && " MAKE "test-host"),
                     MAKE_FAILED);
    assert_contains(shell_errors, "enum-conversion");
}

TEST(the_port_is_found_or_the_user_is_told_what_to_do) {
    expect_refusal(MAKE_FAILED, "DEVICE_DIR=$T " MAKE "flash", "No Uno found");
    expect_refusal(MAKE_FAILED, MAKE "flash PORT=$T/none", "There is no port");
    expect_success("touch $T/ttyACM3; DEVICE_DIR=$T tools/find-port.sh");
    assert_ends_with(shell_output, "/ttyACM3\n");
    expect_refusal(MAKE_FAILED, "touch $T/ttyUSB0; DEVICE_DIR=$T " MAKE "monitor",
                   "Choose one with PORT=");
}

TEST(a_missing_tool_names_make_setup) {
    expect_refusal(MAKE_FAILED, MAKE "need-sim CC=no-such-compiler", "run 'make setup'");
}

TEST(without_node_dist_says_that_it_left_the_page_out) {
    start_from_a_built_clone();
    assert_int_equal(
        shell_run(IN_COPY
                  "mkdir -p build/bin && ln -sf /usr/bin/* build/bin && rm -f build/bin/node &&"
                  " PATH=$PWD/build/bin " MAKE "dist && ls build/dist"),
        0);
    assert_contains(shell_errors, "Left the page out");
    assert_contains(shell_output, ".hex\n");
    assert_lacks(shell_output, ".html");
}

TEST(the_page_is_built_where_node_is_set_for_production) {
    start_from_a_built_clone();
    expect_success(IN_COPY "rm -rf sim/web/node_modules && NODE_ENV=production " MAKE
                           "web && grep -c 'Put it on my Uno' build/tictactoe.html");
}

// As under WSL: Windows' npm is on the PATH, and no node.
TEST(an_npm_of_windows_is_not_taken_for_ours) {
    expect_success(
        "mkdir -p $T/bin \"$T/Program Files\" && ln -sf /usr/bin/* $T/bin && rm -f $T/bin/node $T/bin/npm"
        " && cd \"$T/Program Files\" && touch npm npm.cmd && chmod +x npm");
#define UNDER_WSL "PATH=\"$PWD/$T/bin:$PWD/$T/Program Files\" "
    expect_refusal(MAKE_FAILED, UNDER_WSL MAKE "need-node", "Windows' own: run 'make setup web'");
    expect_success(UNDER_WSL MAKE "-n setup web 2>/dev/null | grep setup.sh");
    assert_contains(shell_output, " nodejs npm ");
}

TEST(the_pages_lint_refuses_a_cycle_of_imports) {
    start_from_a_built_clone();
    assert_int_equal(shell_run(IN_COPY MAKE "lint-web"), 0);
    assert_int_equal(
        shell_run(
            IN_COPY
            "sed -i '1a import type { Controller } from \"./controller\";' sim/web/protocol/state.ts && " MAKE
            "lint-web"),
        MAKE_FAILED);
    assert_contains(shell_errors, "noImportCycles");
}

TEST(the_monitor_follows_the_serial_speed) {
    start_from_a_built_clone();
    expect_success(IN_COPY "sed -i 's/BAUD .*/BAUD 115200/' hal/baud.h && " MAKE "-n monitor");
    assert_contains(shell_output, "picocom -b 115200");
}

TEST(a_failure_says_what_was_expected_and_what_came) {
    static const struct {
        const char *file, *edit, *test, *message;
    } BREAKS[] = {
        {"screens/menu.c", "s/Wiring/Wir\\xc3\\xafng/", "test-host T=a_modem_probe",
         "expected printable ASCII, but the board sent the byte 0xC3 after"},
        {"store/format_2.c", "/memcpy(saved->tallies/d", "test-host T=two_good_slots",
         "but got  level"},
        {"screens/set.c", "s/from the next game/from your next game/", "test-host T=released_runs",
         "where the release sent"},
        {"screens/settings.c", "s/\"classic\"/\"usual\"/", "test-host T=released_runs",
         "where the release sent"},
        {"screens/pin_names.c", "s/LED %:/LEDs %:/", "test-host T=released_runs",
         "where the release sent"},
        {"io/tunes.c", "s/NOTE(D6, 250)/NOTE(C7, 250)/", "test-host T=its_tune",
         "note 4 after \"21\": expected 1172 Hz for 250 ms, but heard 2100 Hz"},
        {"screens/commands.c", "s/\"board\"/\"Board\"/", "test-host T=each_command",
         "Write the command \"Board\" in lower-case"},
        {"screens/commands.c", "s/\"board\"/\"undo\"/", "test-host T=each_command",
         "The command \"undo\" is hidden"},
        {"screens/settings.c", "s/COLOUR, .8./COLOUR, 0x4D/", "test-host T=settings_key",
         "The key 'M' of the setting \"leds\" does not work"},
        {"screens/settings.c", "s/COLOUR, .8./COLOUR, 0x39/", "test-host T=settings_key",
         "The key '9' of the setting \"leds\" does not work"},
        {"screens/settings.c", "s/\"two\"/\"Two\"/", "test-host T=each_word",
         "Write \"Two\", of the setting \"leds\", as one word in lower case"},
        {"screens/settings.c", "s/WORD(false, .two-color./WORD(2, \"three\"/",
         "test-host T=each_word", "\"set leds three\" is not kept"},
        {"io/wait.c", "/hal_feed_watchdog/d", "test-image T=it_is_dark",
         "but got \"the watchdog reset the board\" at"},
    };
    FOR_EACH(one, BREAKS) {
        start_from_a_built_clone();
        assert_int_equal(shell_run(formatted(IN_COPY "sed -i '%s' firmware/%s && " MAKE "-j2 %s",
                                             one->edit, one->file, one->test)),
                         MAKE_FAILED);
        assert_contains(shell_errors, one->message);
        assert_lacks(shell_errors, "Sanitizer");
    }
}
