// The serial line to a real board. Once the port is lost, nothing is sent and nothing comes.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { LINE_MOST_BYTES = 4096 };

// Opens the port afresh and resets the board. Whatever came before the reset is thrown away.
// False, with errno set, if the port cannot be opened.
bool line_reset(const char *path);
bool line_is_lost(void);
void line_send(const char *text);
// Reads until the text ends so, has so many bytes, or the time is up. It lasts until the next call.
const char *line_read(const char *end, size_t most_bytes, int patience_ms);
