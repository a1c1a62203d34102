// Prints the part of board.md that names holes and pins.
#include <stdio.h>

#include "../../hal/pins.h"
#include "checks.h"
#include "words.h"
#include "writers.h"

static void write_layout(const Build *build) {
    printf("\n### %s\n\n%s\n\n", build->title, build->good_for);
    for (uint8_t line = 0; line < WORDS_SHOPPING_LINES; line++) {
        printf("- ");
        words_shopping_line(build, line);
        printf("\n");
    }
    printf("\n![%s on a breadboard; the steps name every hole](docs/build-%s.svg)\n\n",
           build->title, build->name);
    printf("| Step | Plug in | Check |\n| --- | --- | --- |\n");
    for (uint8_t step = 0; step < build->step_count; step++) {
        printf("| **%d. %s.** %s | ", step + 1, build->steps[step].title, build->steps[step].note);
        const char *before = "";
        for (uint8_t index = 0; index < build->part_count; index++) {
            if (build->parts[index].step == step) {
                printf("%s", before);
                words_part(build, &build->parts[index]);
                before = "<br>";
            }
        }
        printf(" | ");
        checks_step(build, step, "<br>");
        printf(" |\n");
    }
}

static void write_use(uint8_t pin) {
    if (pin == PIN_RX || pin == PIN_TX) {
        printf("serial %s; leave free", pin == PIN_RX ? "in" : "out");
    } else if (pin == PIN_KEY_LAMP) {
        printf("on-board LED, lit while a key is down; and the piezo, through 330 Ω to GND");
    }
    for (int line = 0; line < 4; line++) {
        if (pin == PIN_KEY_ROW(line)) {
            printf("keypad row %d", line + 1);
        } else if (pin == PIN_KEY_COLUMN(line)) {
            printf("keypad column %d%s", line + 1, line == 3 ? ", on a 4x4 keypad only" : "");
        }
    }
    for (int line = 0; line < BUILD_SIDE; line++) {
        if (pin == PIN_LED_ROW(line)) {
            printf("cathodes of LED row %d", line + 1);
        } else if (pin == PIN_X_ANODE(line) || pin == PIN_O_ANODE(line)) {
            printf("%c anodes of LED column %d, through 330 Ω",
                   pin == PIN_X_ANODE(line) ? 'X' : 'O', line + 1);
        }
    }
}

void write_markdown(void) {
    printf("\n");
    for (uint8_t line = 0; line < WORDS_HOLE_LINES; line++) {
        printf("- %s\n", WORDS_HOLES[line]);
    }
    printf("\nIn every layout:\n\n");
    for (uint8_t line = 0; line < CHECKS_SET_UP_LINES; line++) {
        printf("%d. ", line + 1);
        checks_set_up_line(line);
        printf("\n");
    }
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        const Build build = build_of(layout);
        write_layout(&build);
    }
    printf(
        "\n### Pins\n\nThe board's own messages call a digital pin D10. An Uno has 10 or ~10 printed beside it.\n\n| Uno | Port | Use |\n| --- | --- | --- |\n");
    for (uint8_t pin = 0; pin <= PIN_A5; pin++) {
        printf("| ");
        words_pin(pin);
        printf(" | P%c%d | ", pin < PIN_D8 ? 'D' : pin < PIN_A0 ? 'B' : 'C', pin % PIN_A0 % PIN_D8);
        write_use(pin);
        printf(" |\n");
    }
    printf("\n");
}
