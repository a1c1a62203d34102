// Prints the description for the page, in the shape that sim/web/guide/description.ts gives.
#include <stdio.h>

#include "../../hal/baud.h"
#include "../../hal/pins.h"
#include "checks.h"
#include "words.h"
#include "writers.h"

// What goes before the item with this index in a list.
static const char *comma(int index) {
    return index > 0 ? "," : "";
}

static void write_part(const Build *build, const Part *part) {
    static const char *const KINDS[] = {"wire", "link", "resistor", "led", "piezo"};
    static const char *const PURPOSES[] = {"x", "o", "both", "row", "keys", "sound", "sound"};
    printf("{\"kind\":\"%s\",\"purpose\":\"%s\",\"step\":%d,\"cell\":%d,\"text\":\"",
           KINDS[part->kind], PURPOSES[part->purpose], part->step, part->cell);
    words_part(build, part);
    printf("\",\"ends\":[");
    for (uint8_t end = 0; end < build_end_count(part); end++) {
        printf("%s\"", comma(end));
        if (part->ends[end].row == ROW_UNO) {
            words_pin(part->ends[end].number);
        } else {
            words_spot(part->ends[end]);
        }
        printf("\"");
    }
    printf("]}");
}

static void write_lines(const Build *build, const char *name, uint8_t count,
                        void (*write_line)(const Build *build, uint8_t line)) {
    printf("\"%s\":[", name);
    for (uint8_t line = 0; line < count; line++) {
        printf("%s\"", comma(line));
        write_line(build, line);
        printf("\"");
    }
    printf("],");
}

static void write_command(const Build *build, uint8_t test) {
    (void)build;
    checks_command(test);
}

static void write_set_up_line(const Build *build, uint8_t line) {
    (void)build;
    checks_set_up_line(line);
}

static void write_hole_line(const Build *build, uint8_t line) {
    (void)build;
    printf("%s", WORDS_HOLES[line]);
}

static void write_pin_label(const Build *build, uint8_t pin) {
    (void)build;
    words_spot((Spot){pin, ROW_UNO});
}

static void write_step(const Build *build, uint8_t index) {
    static const char *const CHECKS[] = {"leds", "keys", "sound"};
    const Step *step = &build->steps[index];
    printf("{\"title\":\"%s\",\"note\":\"%s\",\"check\":\"%s\",\"triesEveryLed\":%s,\"ledTests\":[",
           step->title, step->note, CHECKS[step->check],
           checks_every_led(build, index) ? "true" : "false");
    uint8_t tests[CHECKS_MOST_LINES];
    const uint8_t count = checks_led_tests(build, index, tests);
    for (uint8_t test = 0; test < count; test++) {
        printf("%s%d", comma(test), tests[test]);
    }
    printf("],\"checkLines\":[\"");
    checks_step(build, index, "\",\"");
    printf("\"]}");
}

static void write_layout(const Build *build) {
    printf("{\"name\":\"%s\",\"title\":\"%s\",\"goodFor\":\"%s\",\"colours\":\"%s\",", build->name,
           build->title, build->good_for, build->layout == LAYOUT_NINE ? "one" : "two");
    printf("\"coloursLine\":\"");
    checks_colours_line(build);
    printf("\",");
    write_lines(build, "shopping", WORDS_SHOPPING_LINES, words_shopping_line);
    write_lines(build, "setUp", CHECKS_SET_UP_LINES, write_set_up_line);
    write_lines(build, "expectations", CHECKS_LED_TESTS, checks_expectation);
    printf("\"steps\":[");
    for (uint8_t index = 0; index < build->step_count; index++) {
        printf("%s", comma(index));
        write_step(build, index);
    }
    printf("],\"parts\":[");
    for (uint8_t index = 0; index < build->part_count; index++) {
        printf("%s", comma(index));
        write_part(build, &build->parts[index]);
    }
    printf("]}");
}

void write_json(void) {
    printf(
        "{\"pins\":{\"keyRows\":[%d,%d,%d,%d],\"keyColumns\":[%d,%d,%d,%d],\"ledRows\":[%d,%d,%d],"
        "\"xAnodes\":[%d,%d,%d],\"oAnodes\":[%d,%d,%d],\"piezo\":%d},\n",
        PIN_KEY_ROWS, PIN_KEY_COLUMNS, PIN_LED_ROWS, PIN_X_ANODES, PIN_O_ANODES, PIN_KEY_LAMP);
    write_lines(NULL, "pinLabels", BUILD_GND + 1, write_pin_label);
    write_lines(NULL, "holes", WORDS_HOLE_LINES, write_hole_line);
    write_lines(NULL, "ledCommands", CHECKS_LED_TESTS, write_command);
    printf("\"baud\":%d,\"layouts\":[\n", SERIAL_BAUD);
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        const Build build = build_of(layout);
        printf("%s", comma((int)layout));
        write_layout(&build);
        printf("\n");
    }
    printf("]}\n");
}
