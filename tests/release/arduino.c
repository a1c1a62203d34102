// Builds a sketch as the Arduino IDE would.
#include "arduino.h"

#include "../support/check.h"
#include "../support/shell.h"

// The manual's command, up to where it names the board.
const char *arduino_build(const char *board, const char *sketch) {
    static char manual[32768];
    read_file("docs/simulator.md", manual, sizeof manual);
    const char *start = strstr(manual, "arduino-builder -");
    const char *end = start ? strstr(start, "-fqbn") : NULL;
    assert_non_null(end);
    return formatted(FOR_AVR "rm -rf $T/built && mkdir $T/built && %.*s -fqbn arduino:avr:%s"
                             " -build-path \"$PWD/$T/built\" %s",
                     (int)(end - start), start, board, sketch);
}
