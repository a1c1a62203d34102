// Reads the steps of one layout from board.md, as its reader would.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *title, *picture;
    size_t lights; // 9 or 18
} StepsLayout;
extern const StepsLayout STEPS_LAYOUTS[3];

typedef struct {
    char text[96];
    // "A0", "14j", "top rail 11" or "ribbon pin 1", in the order in which the text names them.
    char ends[3][20];
    size_t end_count, step;
} StepsPart;

typedef struct {
    StepsPart parts[64];
    char checks[12][512]; // what each step says to type
    size_t part_count, step_count;
} Steps;

Steps steps_of(const StepsLayout *layout);
bool steps_is(const StepsPart *part, const char *first_words);
