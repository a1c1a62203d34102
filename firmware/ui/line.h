// Gathers serial bytes into a line, with echo and editing.
#pragma once

enum { LINE_CAPACITY = 64 };

typedef enum { LINE_UNFINISHED, LINE_READY, LINE_TOO_LONG, LINE_LOST } LineEvent;

void line_init(void);
// Takes queued bytes until a line ends or none is left. After any event but LINE_UNFINISHED the
// cursor is at the start of a row and the next byte begins a new line.
LineEvent line_poll(void);
// The line that is ready, in lower case, without the spaces around it.
const char *line_text(void);

// These three let a key stand for a typed line.
void line_erase(void);
void line_type(char character);
LineEvent line_end(void);
