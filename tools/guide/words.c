// The build in words. Each function prints one phrase, which needs no escaping in JSON or Markdown.
#include "words.h"

#include <stdio.h>

#include "../../hal/pins.h"

const char *const WORDS_HOLES[] = {
    "Lay the breadboard with column 1 on the left and row j at the top.",
    "A hole is named by its column and its row, such as 14j.",
    "A rail is a long row of holes along an edge. Top rail 11 means the rail next to row j, at column 11. The bottom rail is the one next to row a.",
    "Ignore the rails' colours and their + and - signs. If your rail has no hole at that column, take the next one.",
    "Use only columns 1 to 30. Nothing goes to the Uno's 5V pin.",
};

void words_pin(uint8_t pin) {
    if (pin == BUILD_GND) {
        printf("GND");
    } else {
        printf("%c%d", pin < PIN_A0 ? 'D' : 'A', pin % PIN_A0);
    }
}

// The Uno marks the pins that can do PWM with a tilde.
void words_pin_label(uint8_t pin) {
    const bool has_pwm = pin == 3 || pin == 5 || pin == 6 || (pin >= 9 && pin <= 11);
    if (pin < PIN_A0) {
        printf("%s%d", has_pwm ? "~" : "", pin);
    } else {
        words_pin(pin);
    }
}

void words_spot(Spot spot) {
    if (spot.row == ROW_UNO) {
        printf("%s", spot.number < PIN_A0 ? "pin " : "");
        words_pin_label(spot.number);
    } else if (spot.row == ROW_RIBBON) {
        printf("ribbon pin %d", spot.number);
    } else if (spot.row == ROW_TOP_RAIL || spot.row == ROW_BOTTOM_RAIL) {
        printf("%s rail %d", spot.row == ROW_TOP_RAIL ? "top" : "bottom", spot.number);
    } else {
        printf("%d%c", spot.number, spot.row);
    }
}

void words_part(const Build *build, const Part *part) {
    static const char *const BEFORE_ENDS[][3] = {
        [PART_WIRE] = {"Wire from ", " to "},
        [PART_LINK] = {"Link from ", " to "},
        [PART_RESISTOR] = {"Resistor from ", " to "},
        [PART_LED] = {"long leg in ", ", short leg in "},
        [PART_PIEZO] = {"Piezo: + leg in ", ", other leg in "},
    };
    static const char *const BEFORE_THREE_LEGS[] = {"red leg in ", ", middle leg in ",
                                                    ", green leg in "};
    if (part->kind == PART_LED) {
        const char *colour = part->purpose == FOR_X ? "Red " : "Green ";
        printf("%sLED %d: ", build->layout == LAYOUT_EIGHTEEN ? colour : "", part->cell + 1);
    }
    const char *const *befores =
        part->purpose == FOR_BOTH ? BEFORE_THREE_LEGS : BEFORE_ENDS[part->kind];
    for (uint8_t end = 0; end < 3 && befores[end]; end++) {
        printf("%s", befores[end]);
        words_spot(part->ends[end]);
    }
}

static uint8_t count_of(const Build *build, PartKind kind) {
    uint8_t count = 0;
    for (uint8_t index = 0; index < build->part_count; index++) {
        count = (uint8_t)(count + (build->parts[index].kind == kind));
    }
    return count;
}

void words_shopping_line(const Build *build, uint8_t line) {
    static const char *const LEDS[LAYOUT_COUNT] = {
        "two-colour LEDs, red and green, 5 mm, with three legs and a common cathode. Starter kits have none, so buy these.",
        "plain LEDs, 5 mm: nine red and nine green. A starter kit has only five to eight of a colour, so buy more.",
        "plain LEDs, 5 mm. Their colours may differ, so a starter kit has enough.",
    };
    static const char *const FIXED[WORDS_SHOPPING_LINES] = {
        [0] = "1 Uno R3, or a clone of it, with its USB cable. An Uno R4 cannot run this game.",
        [1] = "1 breadboard of 30 columns or more, with rails along its edges.",
        [6] =
            "1 membrane keypad, 3x4 or 4x4, if you like. Many kits have none. Without it, you play from the page or a serial monitor.",
        [7] =
            "1 passive piezo, 12 mm across, if you like. A passive coil buzzer of that size works too, but is quieter. A piezo of 22 mm does not fit.",
    };
    if (line == 2) {
        printf("%d %s", count_of(build, PART_LED), LEDS[build->layout]);
    } else if (line == 3) {
        printf(
            "%d resistors of 330 ohms: orange, orange, brown, or with five bands orange, orange, black, black. "
            "For the LEDs, 220 ohms (red, red, brown) will do, but no less. The one for the sound must be 330.",
            count_of(build, PART_RESISTOR));
    } else if (line == 4) {
        printf("%d jumper wires with a pin at each end.", count_of(build, PART_WIRE));
    } else if (line == 5) {
        printf("%d links: stiff wire, cut 4 cm long, with 8 mm bare at each end. "
               "Jumper wires work too, but they hide the LEDs.",
               count_of(build, PART_LINK));
    } else {
        printf("%s", FIXED[line]);
    }
}
