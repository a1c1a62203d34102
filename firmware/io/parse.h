// Reads words, integers and cells from a line. It prints nothing and changes nothing.
#pragma once

#include "../core/board.h"
#include "../core/flash.h"

// The only character of the text, or '\0' if there are more.
char parse_one_character(const char *text);
// MARK_X or MARK_O, for which the digit 0 also stands; any other character comes back as it is.
char parse_mark(char character);
// What follows these words and the spaces after them, or NULL if the text does not begin with them.
const char *parse_words(const char *text, const FLASH char *words);
bool parse_is_exactly(const char *text, const FLASH char *words);

// Commas and round brackets separate like spaces.
const char *parse_skip_separators(const char *text);
// What follows the integer and its separators, or NULL if the first word is no 32-bit integer.
const char *parse_integer(const char *text, int32_t *value);
// Whether the text is exactly two integers, or two digits side by side.
bool parse_whole_move(const char *text, int32_t *row, int32_t *column);
// Exactly two digits with any separators, as a number from 0 to 99; otherwise PARSE_NO_DIGITS.
enum { PARSE_NO_DIGITS = 0xFF };
uint8_t parse_two_digits(const char *text);
