// From a downloaded ZIP to the Arduino IDE, by the steps in board.md.
#include "../../firmware/version.h"
#include "../../hal/baud.h"
#include "../../sim/uno.h"
#include "../support/check.h"
#include "../support/shell.h"
#include "arduino.h"
#include "sources.h"

#define SKETCH "$T/zip/tools/tictactoe/tictactoe.ino"

static void download(void) {
    expect_success(SNAPSHOT_IN_T_REPO " && git -C $T/repo archive -o ../download.zip main &&"
                                      " rm -rf $T/zip && unzip -q $T/download.zip -d $T/zip");
}

static void fill_the_sketch(void) {
    expect_success("cd $T/zip && cp -R firmware hal tools/tictactoe/src");
}

static void expect_one_error(const char *board, const char *sentence) {
    assert_int_not_equal(shell_run(arduino_build(board, SKETCH)), 0);
    assert_contains(shell_errors, sentence);
    assert_int_equal(count_in(shell_errors, "error:"), 1);
}

static void expect_the_transcripts_from(const char *sketch) {
    assert_int_equal(shell_run(arduino_build("uno", sketch)), 0);
    assert_int_equal(shell_run("IMAGE=$T/built/tictactoe.ino.hex"
                               " build/native/tests/play/test_transcripts"),
                     0);
    assert_contains(shell_errors, "[  PASSED  ] 2 test(s).");
}

TEST(an_unfilled_sketch_says_what_to_copy) {
    download();
    expect_one_error("uno", "Copy the folders firmware and hal into");
}

TEST(the_filled_sketch_passes_the_transcripts) {
    download();
    fill_the_sketch();
    expect_the_transcripts_from(SKETCH);
}

TEST(so_does_the_one_that_make_dist_packs) {
    expect_success("unzip -q build/dist/tictactoe-" VERSION "-sketch.zip -d $T");
    expect_the_transcripts_from("$T/tictactoe/tictactoe.ino");
}

// The virtual Uno has 16 MHz, so there this image must talk at twice its speed.
TEST(for_a_pro_mini_of_8_mhz_the_ide_builds_the_right_serial_speed) {
    download();
    fill_the_sketch();
    assert_int_equal(shell_run(arduino_build("pro:cpu=8MHzatmega328", SKETCH)), 0);
    static Uno uno;
    assert_null(uno_open(&uno, shell_scratch("built/tictactoe.ino.hex")));
    assert_true(uno_run_until_idle(&uno));
    assert_in_range(uart_chip_baud(&uno.uart) / 2, SERIAL_BAUD * 99 / 100, SERIAL_BAUD * 101 / 100);
    uno_close(&uno);
    expect_success("printf '1\\n0 0 1 0 0 1 1 1 0 2' | " SIM "$T/built/tictactoe.ino.hex");
    assert_contains(shell_output, "X is the winner!");
}

TEST(another_chip_gets_one_error_that_names_the_boards) {
    static const char *const BOARDS[] = {"mega:cpu=atmega2560", "leonardo", "nano:cpu=atmega168"};
    download();
    fill_the_sketch();
    FOR_EACH(board, BOARDS) {
        expect_one_error(*board, "needs an ATmega328P: choose Arduino Uno");
    }
    assert_int_not_equal(
        shell_run(
            FOR_AVR
            "avr-gcc -mmcu=atmega2560 -DF_CPU=16000000UL -std=gnu11 -fsyntax-only hal/avr/uart.c"),
        0);
    assert_int_equal(count_in(shell_errors, "error:"), 1);
}
