// What came of the last line or key, for the state report: why it was refused, or its hint.
#include "feedback.h"

#include "../io/print.h"

static Feedback last;

const Feedback *feedback_last(void) {
    return &last;
}

void feedback_clear(void) {
    last.refusal = REFUSED_NOTHING;
    last.hint_cell = BOARD_NO_CELL;
}

void feedback_refuse(Refusal reason, const FLASH char *text) {
    last.refusal = reason;
    print_text(text);
}

void feedback_note_hint(uint8_t cell, char outcome) {
    last.hint_cell = cell;
    last.hint_outcome = outcome;
}
