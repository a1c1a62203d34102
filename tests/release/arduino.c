// Builds a sketch as the Arduino IDE would.
#include "arduino.h"

#include "../support/check.h"
#include "../support/shell.h"

// Debian's Arduino core does not compile without DECIMAL_DIG.
const char *arduino_build(const char *board, const char *sketch) {
    return formatted(FOR_AVR
                     "rm -rf $T/built && mkdir $T/built && arduino-builder -compile"
                     " -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder"
                     " -tools /usr/bin -build-path \"$PWD/$T/built\""
                     " -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"
                     " -fqbn arduino:avr:%s %s",
                     board, sketch);
}
