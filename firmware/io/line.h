// Gathers serial bytes into a line, with echo and editing.
#pragma once

#include <stdbool.h>

enum { LINE_CAPACITY = 64 };

typedef enum {
    LINE_UNFINISHED,
    LINE_YIELDS_TO_KEY,
    LINE_READY,
    LINE_TOO_LONG,
    LINE_LOST
} LineEvent;

void line_init(void);
// Takes queued bytes until a line ends or none is left. The ENQs among them get one answer, before
// that line ends. A line that is ready, too long or lost leaves the cursor at the start of a row.
// A key that waits goes before the next line and the next answer, but never into a line whose bytes
// are still coming.
LineEvent line_poll(void (*answer_enq)(void), bool key_waits);
// The line that is ready, in lower case, without the spaces around it.
const char *line_text(void);
// If silence ended the last line, a line end that still comes no longer belongs to it.
void line_stop_waiting_for_end(void);

// These let a key stand for a typed line, which the next line_poll reports.
void line_erase(void);
void line_type(char character);
void line_enter(void);
