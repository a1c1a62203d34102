// Reads the steps of one layout from board.md, as its reader would.
#include "steps.h"

#include <regex.h>

#include "check.h"

const StepsLayout STEPS_LAYOUTS[] = {
    {"Nine two-colour LEDs", "docs/build-two-colour.svg", 18},
    {"Eighteen plain LEDs", "docs/build-eighteen.svg", 18},
    {"Nine plain LEDs", "docs/build-nine.svg", 9},
};

static void read_ends(StepsPart *part) {
    regex_t spot;
    regcomp(&spot, "(top rail|bottom rail|ribbon pin) [0-9]+|pin ~?[0-9]+|A[0-9]|GND|[0-9]+[a-j]",
            REG_EXTENDED);
    regmatch_t match;
    for (const char *rest = part->text; regexec(&spot, rest, 1, &match, 0) == 0;
         rest += match.rm_eo) {
        assert_true(part->end_count < COUNT(part->ends));
        char *end = part->ends[part->end_count++];
        memcpy(end, rest + match.rm_so, (size_t)(match.rm_eo - match.rm_so));
        if (*end == 'p') { // "pin ~10" is D10
            snprintf(end, sizeof *part->ends, "%s", formatted("D%s", end + strspn(end, "pin ~")));
        }
    }
    regfree(&spot);
}

static void read_step(Steps *steps, const char *row) {
    char list[1024];
    assert_true(steps->step_count < COUNT(steps->checks));
    assert_int_equal(
        sscanf(row, "| %*[^|]| %1023[^|]| %511[^|]", list, steps->checks[steps->step_count]), 2);
    for (const char *text = list; text; text = strchr(text, '>')) {
        assert_true(steps->part_count < COUNT(steps->parts));
        StepsPart *part = &steps->parts[steps->part_count++];
        text += *text == '>';
        sscanf(text, "%95[^<]", part->text);
        part->step = steps->step_count;
        read_ends(part);
    }
    steps->step_count++;
}

Steps steps_of(const StepsLayout *layout) {
    static char page[65536];
    read_file("board.md", page, sizeof page);
    const char *start = strstr(page, formatted("\n### %s\n", layout->title));
    assert_non_null(start);
    const char *end = strstr(start + 1, "\n### ");
    Steps steps = {0};
    for (const char *row = start; (row = strstr(row + 1, "\n| **")) && row < end;) {
        read_step(&steps, row + 1);
    }
    return steps;
}

bool steps_is(const StepsPart *part, const char *first_words) {
    return strncmp(part->text, first_words, strlen(first_words)) == 0;
}
