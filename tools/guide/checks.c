// How a step is checked with a serial monitor, worded once for board.md, the page and its printout.
#include "checks.h"

#include <stdio.h>

#include "../../hal/baud.h"

uint8_t checks_led_tests(const Build *build, uint8_t step, uint8_t tests[CHECKS_MOST_LINES]) {
    uint8_t count = 0;
    for (uint8_t cell = 0; cell < BUILD_CELLS; cell++) {
        if (build->steps[step].x_cells >> cell & 1) {
            tests[count++] = cell;
        }
        if (build->steps[step].o_cells >> cell & 1) {
            tests[count++] = BUILD_CELLS + cell;
        }
    }
    // These two show any earlier part that has been knocked loose.
    if (count > 0 && step > 0) {
        tests[count++] = CHECKS_ALL_X;
    }
    if (count > 0 && step > 1 && build->layout != LAYOUT_NINE) {
        tests[count++] = CHECKS_ALL_O;
    }
    return count;
}

bool checks_every_led(const Build *build, uint8_t step) {
    return build->steps[step].check == CHECK_LEDS && build->steps[step + 1].check != CHECK_LEDS;
}

static bool is_for_x(uint8_t test) {
    return test < BUILD_CELLS || test == CHECKS_ALL_X;
}

void checks_command(uint8_t test) {
    printf("led %c", is_for_x(test) ? 'x' : 'o');
    if (test < CHECKS_ALL_X) {
        printf("%d", test % BUILD_CELLS + 1);
    }
}

void checks_expectation(const Build *build, uint8_t test) {
    const char *colour = is_for_x(test) ? "red " : "green ";
    if (build->layout == LAYOUT_NINE) {
        colour = "";
    }
    if (test < CHECKS_ALL_X) {
        printf("Only %sLED %d should light.", colour, test % BUILD_CELLS + 1);
    } else {
        printf("Every %sLED so far should light.", colour);
    }
}

void checks_colours_line(const Build *build) {
    printf("In a serial monitor, type `set leds %s. The Uno remembers this.",
           build->layout == LAYOUT_NINE ? "one`, or O will never show"
                                        : "two`, so that O is green");
}

void checks_step(const Build *build, uint8_t step, const char *between) {
    const Check check = build->steps[step].check;
    if (check != CHECK_LEDS) {
        printf("Type `menu`, and then `9`. ");
        if (check == CHECK_KEYS) {
            printf(
                "The board should name each key that you press.%s"
                "If it names other keys, check both ends of each wire: the ribbon may be the wrong way round, or one pin off.",
                between);
        } else {
            printf("A tune should play.");
        }
        printf("%sPress Enter to end the test.", between);
        return;
    }
    if (step == 0) {
        checks_colours_line(build);
        printf("%s", between);
    }
    uint8_t tests[CHECKS_MOST_LINES];
    const uint8_t count = checks_led_tests(build, step, tests);
    for (uint8_t index = 0; index < count; index++) {
        printf("%sType `", index > 0 ? between : "");
        checks_command(tests[index]);
        printf("`. ");
        checks_expectation(build, tests[index]);
    }
    if (checks_every_led(build, step)) {
        printf("%sThen try each of the other LEDs alone, in the same way.", between);
    }
}

void checks_set_up_line(uint8_t line) {
    if (line == 0) {
        printf("Open a serial monitor at %d baud, such as the Arduino IDE's. "
               "If the game's menu does not appear, press the Uno's reset button.",
               SERIAL_BAUD);
    } else if (line == 1) {
        printf(
            "Unplug the Uno for each step. Then plug it in, and type the lines of that step's check, one at a time.");
    } else {
        printf(
            "If a check fails, unplug the Uno and check every hole of that step, and then the earlier wires. "
            "Turn round a plain LED that never lights, or a two-colour one that shows the wrong colour.");
    }
}
