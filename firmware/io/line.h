// Gathers serial bytes into a line, with echo and editing.
#pragma once

#include <stdbool.h>

enum { LINE_CAPACITY = 64 };

typedef enum { LINE_UNFINISHED, LINE_READY, LINE_TOO_LONG, LINE_LOST } LineEvent;

void line_init(void);
// Takes queued bytes until a line ends or none is left. The ENQs among them get one answer, before
// that line ends. Unless the line is unfinished, the cursor is then at the start of a row.
// An answer takes long, so a key that waits goes first: the answer is then left for a later call.
LineEvent line_poll(void (*answer_enq)(void), bool key_waits);
// The line that is ready, in lower case, without the spaces around it.
const char *line_text(void);
// If silence ended the last line, a line end that still comes no longer belongs to it.
void line_stop_waiting_for_end(void);

// These let a key stand for a typed line, which the next line_poll reports.
void line_erase(void);
void line_type(char character);
void line_enter(void);
