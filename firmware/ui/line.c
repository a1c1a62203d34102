// Gathers serial bytes into a line, with echo and editing.
#include "line.h"

#include <string.h>

#include "../../hal/hal.h"
#include "print.h"

enum { CTRL_U = 0x15, ESC = 0x1B, DELETE = 0x7F };
enum { LINE_TIMEOUT_MS = 1000, SILENCE_AFTER_LOSS_MS = 100 };

// What came just before, where that changes the meaning of a byte.
typedef enum { AFTER_OTHER, AFTER_CR, AFTER_TIMEOUT, AFTER_LOSS, AFTER_ESC, IN_SEQUENCE } Context;

static struct {
    char text[LINE_CAPACITY + 1];
    uint8_t length; // counts on past the capacity, so that erasing can come back below it
    Context context;
    bool sender_ends_lines;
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

void line_type(char character) {
    if (line.length < LINE_CAPACITY) {
        print_char(character);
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

LineEvent line_end(void) {
    print_newline();
    const uint8_t length = length_without_trailing_spaces();
    line.length = 0;
    if (length > LINE_CAPACITY) {
        return LINE_TOO_LONG;
    }
    line.text[length] = '\0';
    return LINE_READY;
}

// Returns whether the byte ends the line.
static bool take(uint8_t byte) {
    const Context before = line.context;
    line.context = AFTER_OTHER;
    if (byte == '\r' || byte == '\n') {
        line.sender_ends_lines = true;
        if (byte == '\r') {
            line.context = AFTER_CR;
        }
        return before != AFTER_TIMEOUT && (before != AFTER_CR || byte == '\r');
    }
    if (byte == ESC) {
        line.context = AFTER_ESC;
    } else if (byte == '\b' || byte == DELETE) {
        // Once the count has stopped, what is left of the line is not known.
        if (line.length < UINT8_MAX) {
            erase_one();
        }
    } else if (byte == CTRL_U) {
        line_erase();
    } else if (byte > DELETE) {
        line_type('*');
    } else if (byte == '\t') {
        line_type(' ');
    } else if (before == IN_SEQUENCE) {
        // Parameters carry it on, as does the second '[' of the Linux console's function keys.
        if ((byte >= '0' && byte <= '?') || byte == '[') {
            line.context = IN_SEQUENCE;
        }
    } else if (before == AFTER_ESC && (byte == '[' || byte == 'O')) {
        line.context = IN_SEQUENCE;
    } else if (byte >= ' ') {
        line_type((char)byte);
    }
    return false;
}

LineEvent line_poll(void) {
    for (int16_t byte; (byte = hal_serial_get()) != HAL_SERIAL_NONE;) {
        if (byte == HAL_SERIAL_LOST) {
            line.context = AFTER_LOSS;
        } else if (line.context != AFTER_LOSS && take((uint8_t)byte)) {
            return line_end();
        }
    }
    if (line.context == AFTER_LOSS) {
        if (hal_serial_silence_ms() > SILENCE_AFTER_LOSS_MS) {
            line.context = AFTER_OTHER;
            line_end();
            return LINE_LOST;
        }
    } else if (!line.sender_ends_lines && length_without_trailing_spaces() > 0 &&
               hal_serial_silence_ms() > LINE_TIMEOUT_MS) {
        line.context = AFTER_TIMEOUT;
        return line_end();
    }
    return LINE_UNFINISHED;
}
