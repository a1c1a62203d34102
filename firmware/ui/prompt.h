// The questions that the firmware asks. Whatever handles an answer returns the next one.
#pragma once

#include <stdbool.h>

typedef enum {
    PROMPT_MENU,   // the whole menu, then as PROMPT_CHOOSE
    PROMPT_RESULT, // the same, while the LEDs go on showing how the last game ended
    PROMPT_CHOOSE,
    PROMPT_WIRING, // the wiring test, which asks nothing
    PROMPT_MARK,
    PROMPT_AGAIN,
    PROMPT_ROW,
    PROMPT_COLUMN,
    PROMPT_MOVE,
} Prompt;

static inline bool prompt_wants_move(Prompt prompt) {
    return prompt >= PROMPT_ROW;
}

// The prompt once a row that was waiting for its column has been dropped.
static inline Prompt prompt_without_row(Prompt prompt) {
    return prompt == PROMPT_COLUMN ? PROMPT_ROW : prompt;
}
