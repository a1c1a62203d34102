// How a step is checked with a serial monitor, worded once for board.md, the page and its printout.
#pragma once

#include "build.h"

// Tests 0 to 8 light the X of a cell, and 9 to 17 its O. The last two light a whole colour.
enum {
    CHECKS_ALL_X = 18,
    CHECKS_ALL_O,
    CHECKS_LED_TESTS,
    CHECKS_MOST_LINES = 8,
    CHECKS_SET_UP_LINES = 3
};

// The tests that a step always gets, in order. Returns how many.
uint8_t checks_led_tests(const Build *build, uint8_t step, uint8_t tests[CHECKS_MOST_LINES]);
// Whether every LED is then tried as well.
bool checks_every_led(const Build *build, uint8_t step);

// "led x2"
void checks_command(uint8_t test);
// "Only red LED 2 should light."
void checks_expectation(const Build *build, uint8_t test);
// Tells the Uno how many colours there are. The first step's check begins with it.
void checks_colours_line(const Build *build);
// All of a step's check, with `between` between its lines.
void checks_step(const Build *build, uint8_t step, const char *between);
// What to know before the first step.
void checks_set_up_line(uint8_t line);
