// Gathers serial bytes into a line, with echo and editing.
#include "line.h"

#include <string.h>

#include "../../hal/hal.h"
#include "print.h"
#include "rest.h"

enum { CTRL_U = 0x15, ESC = 0x1B, DELETE = 0x7F };
enum { LINE_TIMEOUT_MS = 1000, SEQUENCE_TIMEOUT_MS = 500 };

// Stored in place of a character that is not ASCII. It is echoed as '*', but storing a '*' would
// let line noise choose that menu entry.
enum { NOT_ASCII = DELETE };
// In UTF-8, a character's first byte tells how many bytes it has. The others are below FIRST_OF_2.
enum { FIRST_OF_2 = 0xC0, FIRST_OF_3 = 0xE0, FIRST_OF_4 = 0xF0 };

_Static_assert(LINE_CAPACITY < UINT8_MAX, "A line's length is counted in one byte: 254 at most.");

// Which bytes are being dropped.
typedef enum { DROP_NOTHING, DROP_AFTER_ESC, DROP_SEQUENCE, DROP_AFTER_LOSS } Dropping;
// A line end that may still come for the last line, and must not end a new one: the LF after a CR,
// or either after a line that silence ended.
typedef enum { LATE_NONE, LATE_LF, LATE_CR_OR_LF } LateEnd;

static struct {
    char text[LINE_CAPACITY + 1];
    uint8_t length; // counts on past the capacity, so that erasing can come back below it
    Dropping dropping;
    uint8_t bytes_to_come; // of the UTF-8 character that was typed last
    LateEnd late_end;
    bool sender_ends_lines;
    bool has_ended;
    bool has_enq;
    uint16_t last_byte_ms; // not counting ENQs, or polling would keep a key waiting for ever
} line;

void line_init(void) {
    memset(&line, 0, sizeof line);
}

const char *line_text(void) {
    const char *text = line.text;
    while (*text == ' ') {
        text++;
    }
    return text;
}

void line_stop_waiting_for_end(void) {
    if (line.late_end == LATE_CR_OR_LF) {
        line.late_end = LATE_NONE;
    }
}

static void echo(char character) {
    print_char((char)(character == NOT_ASCII ? '*' : character));
}

void line_echo_again(void) {
    for (uint8_t index = 0; index < line.length && index < LINE_CAPACITY; index++) {
        echo(line.text[index]);
    }
}

void line_type(char character) {
    if (line.length < LINE_CAPACITY) {
        echo(character);
        const bool is_capital = character >= 'A' && character <= 'Z';
        line.text[line.length] = (char)(is_capital ? character - 'A' + 'a' : character);
    }
    if (line.length < UINT8_MAX) {
        line.length++;
    }
}

static void erase_one(void) {
    if (line.length == 0) {
        return;
    }
    line.length--;
    if (line.length < LINE_CAPACITY) {
        print_text(TEXT("\b \b"));
    }
}

void line_erase(void) {
    while (line.length > 0) {
        erase_one();
    }
}

static uint8_t length_without_trailing_spaces(void) {
    uint8_t length = line.length;
    while (length > 0 && length <= LINE_CAPACITY && line.text[length - 1] == ' ') {
        length--;
    }
    return length;
}

LineResult line_take(void) {
    print_newline();
    const uint8_t length = length_without_trailing_spaces();
    // A key's line can be taken while damaged bytes are being dropped, and is itself whole.
    const bool is_lost = line.has_ended && line.dropping == DROP_AFTER_LOSS;
    line.length = 0;
    line.bytes_to_come = 0;
    line.has_ended = false;
    if (is_lost) {
        line.dropping = DROP_NOTHING;
        line.late_end = LATE_NONE;
        return LINE_LOST;
    }
    if (length > LINE_CAPACITY) {
        return LINE_TOO_LONG;
    }
    line.text[length] = '\0';
    return LINE_READY;
}

// Returns whether this CR or LF ends a line of its own.
static bool take_line_end(uint8_t byte) {
    const bool is_late =
        line.late_end == LATE_CR_OR_LF || (line.late_end == LATE_LF && byte == '\n');
    line.late_end = byte == '\r' ? LATE_LF : LATE_NONE;
    line.sender_ends_lines = true;
    return !is_late;
}

static void take_character(char character) {
    line.late_end = LATE_NONE;
    line_type(character);
}

// Returns whether the byte belongs to a character that has been typed already.
static bool continues_character(uint8_t byte) {
    if (line.bytes_to_come > 0 && byte > DELETE && byte < FIRST_OF_2) {
        line.bytes_to_come--;
        return true;
    }
    line.bytes_to_come = byte >= FIRST_OF_4   ? 3
                         : byte >= FIRST_OF_3 ? 2
                         : byte >= FIRST_OF_2 ? 1
                                              : 0;
    return false;
}

// Returns whether the byte ends the line.
static bool take_byte(uint8_t byte) {
    if (continues_character(byte)) {
        return false;
    }
    const Dropping before = line.dropping;
    line.dropping = DROP_NOTHING;
    if (byte == '\r' || byte == '\n') {
        return take_line_end(byte);
    }
    if (byte == ESC) {
        line.dropping = DROP_AFTER_ESC;
    } else if (byte == '\b' || byte == DELETE) {
        // Once the count has stopped, what is left of the line is not known.
        if (line.length < UINT8_MAX) {
            erase_one();
        }
    } else if (byte == CTRL_U) {
        line_erase();
    } else if (byte > DELETE) {
        take_character(NOT_ASCII);
    } else if (byte == '\t') {
        take_character(' ');
    } else if (before == DROP_SEQUENCE) {
        // Parameters carry it on, as does the second '[' of the Linux console's function keys.
        if ((byte >= '0' && byte <= '?') || byte == '[') {
            line.dropping = DROP_SEQUENCE;
        }
    } else if (before == DROP_AFTER_ESC && (byte == '[' || byte == 'O')) {
        line.dropping = DROP_SEQUENCE;
    } else if (byte >= ' ') {
        take_character((char)byte);
    }
    return false;
}

void line_edit(void) {
    while (!line.has_ended) {
        const int16_t byte = hal_serial_get();
        if (byte == HAL_SERIAL_NONE) {
            return;
        }
        rest_note_byte();
        if (byte == HAL_SERIAL_LOST || line.dropping == DROP_AFTER_LOSS) {
            line.dropping = DROP_AFTER_LOSS;
        } else if (byte == HAL_SERIAL_ENQ) {
            // The HAL merges only ENQs that are side by side, to keep its queue from filling. This
            // merges those with characters between them too, or their answers would pile up.
            line.has_enq = true;
        } else if (take_byte((uint8_t)byte)) {
            line.has_ended = true;
        } else {
            line.last_byte_ms = hal_milliseconds();
        }
    }
}

void line_time_out(void) {
    // This runs in every frame, so it does not ask the time when no silence could matter.
    if (line.dropping == DROP_NOTHING && line.length == 0) {
        return;
    }
    const uint16_t silence_ms = hal_serial_silence_ms();
    if (line.dropping == DROP_AFTER_LOSS) {
        line.has_ended = silence_ms > HAL_SERIAL_PAUSE_MS;
        return;
    }
    if (silence_ms > SEQUENCE_TIMEOUT_MS) {
        line.dropping = DROP_NOTHING;
    }
    if (silence_ms > LINE_TIMEOUT_MS && length_without_trailing_spaces() > 0 &&
        !line.sender_ends_lines) {
        line.late_end = LATE_CR_OR_LF;
        line.has_ended = true;
    }
}

LineProgress line_progress(void) {
    if (line.has_ended) {
        return LINE_ENDED;
    }
    if (line.length == 0) {
        return LINE_NOT_BEGUN;
    }
    const uint16_t pause_ms = (uint16_t)(hal_milliseconds() - line.last_byte_ms);
    return pause_ms > HAL_SERIAL_PAUSE_MS ? LINE_PAUSED : LINE_ARRIVING;
}

bool line_take_enq(void) {
    const bool had_enq = line.has_enq;
    line.has_enq = false;
    return had_enq;
}
