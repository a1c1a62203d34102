// Reads words, integers and cells from a line. It prints nothing and changes nothing.
#include "parse.h"

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

char parse_one_character(const char *text) {
    if (text[0] != '\0' && text[1] != '\0') {
        return '\0';
    }
    return text[0];
}

char parse_mark(char character) {
    return (char)(character == '0' ? MARK_O : board_capitalize(character));
}

static const char *skip_spaces(const char *text) {
    while (*text == ' ') {
        text++;
    }
    return text;
}

const char *parse_words(const char *text, const FLASH char *words) {
    for (; *words; words++) {
        if (*text != *words) {
            return NULL;
        }
        text = *text == ' ' ? skip_spaces(text) : text + 1;
    }
    return *text == ' ' || *text == '\0' ? skip_spaces(text) : NULL;
}

bool parse_is_exactly(const char *text, const FLASH char *words) {
    const char *rest = parse_words(text, words);
    return rest && *rest == '\0';
}

const char *parse_skip_separators(const char *text) {
    while (*text == ' ' || *text == ',' || *text == '(' || *text == ')') {
        text++;
    }
    return text;
}

const char *parse_integer(const char *text, int32_t *value) {
    const bool is_negative = *text == '-';
    if (is_negative || *text == '+') {
        text++;
    }
    if (!is_digit(*text)) {
        return NULL;
    }
    uint32_t magnitude = 0;
    for (; is_digit(*text); text++) {
        if (magnitude > INT32_MAX / 10) {
            return NULL;
        }
        magnitude = magnitude * 10 + (uint8_t)(*text - '0');
    }
    const char *rest = parse_skip_separators(text);
    const bool ends_its_word = rest != text || *rest == '\0';
    const uint32_t largest = is_negative ? (uint32_t)INT32_MAX + 1 : INT32_MAX;
    if (!ends_its_word || magnitude > largest) {
        return NULL;
    }
    *value = (int32_t)(is_negative ? 0 - magnitude : magnitude);
    return rest;
}

bool parse_whole_move(const char *text, int32_t *row, int32_t *column) {
    text = parse_skip_separators(text);
    if (is_digit(text[0]) && is_digit(text[1]) && *parse_skip_separators(text + 2) == '\0') {
        *row = text[0] - '0';
        *column = text[1] - '0';
        return true;
    }
    text = parse_integer(text, row);
    text = text ? parse_integer(text, column) : NULL;
    return text && *text == '\0';
}

uint8_t parse_two_digits(const char *text) {
    uint8_t number = 0;
    for (uint8_t digit = 0; digit < 2; digit++) {
        text = parse_skip_separators(text);
        if (!is_digit(*text)) {
            return PARSE_NO_DIGITS;
        }
        number = (uint8_t)(number * 10 + *text - '0');
        text++;
    }
    return *parse_skip_separators(text) == '\0' ? number : (uint8_t)PARSE_NO_DIGITS;
}
