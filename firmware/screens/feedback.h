// What came of the last line or key, for the state report: why it was refused, or its hint.
#pragma once

#include "../core/board.h"
#include "../core/flash.h"

typedef enum {
    REFUSED_NOTHING,
    REFUSED_TAKEN,
    REFUSED_NO_CELL,
    REFUSED_NO_UNDO,
    REFUSED_LOST,
    REFUSED_UNKNOWN,
} Refusal;

typedef struct {
    Refusal refusal;
    uint8_t hint_cell; // BOARD_NO_CELL unless a hint was given
    char hint_outcome; // 'W', 'D' or 'L'
} Feedback;

const Feedback *feedback_last(void);
void feedback_clear(void);
// Notes the reason, and prints the text for a person.
void feedback_refuse(Refusal reason, const FLASH char *text);
void feedback_note_hint(uint8_t cell, char outcome);
