// Prints JSON on the serial line, member by member. No text may need escaping.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../core/flash.h"

// The bracket is '{' or '[', and then '}' or ']'.
void json_open(char bracket);
void json_close(char bracket);
// Begins a member. Its value follows.
void json_name(const FLASH char *name);

// Values, each with the comma that it needs.
void json_text(const FLASH char *text);
void json_letters(const char *letters, uint8_t count);
void json_number(uint16_t number);
void json_bool(bool value);

// Call before each new document.
void json_begin(void);
