// Gathers serial bytes into a line, with echo and editing.
#pragma once

enum { LINE_CAPACITY = 64 };

typedef enum { LINE_UNFINISHED, LINE_READY, LINE_TOO_LONG, LINE_LOST, LINE_ENQ } LineEvent;

void line_init(void);
// Takes queued bytes until a line ends, an ENQ comes or none is left. An ENQ leaves the line as it
// is. After the other events the cursor is at the start of a row, and a new line begins.
LineEvent line_poll(void);
// The line that is ready, in lower case, without the spaces around it.
const char *line_text(void);
// If silence ended the last line, a line end that still comes no longer belongs to it.
void line_stop_waiting_for_end(void);

// These let a key stand for a typed line, which the next line_poll reports.
void line_erase(void);
void line_type(char character);
void line_enter(void);
