// Prints JSON on the serial line, member by member. No text may need escaping.
#include "json.h"

#include "print.h"

static bool follows_a_value;

static void begin_value(void) {
    if (follows_a_value) {
        print_char(',');
    }
    follows_a_value = true;
}

void json_begin(void) {
    follows_a_value = false;
}

void json_open(char bracket) {
    begin_value();
    print_char(bracket);
    follows_a_value = false;
}

void json_close(char bracket) {
    print_char(bracket);
    follows_a_value = true;
}

void json_name(const FLASH char *name) {
    json_text(name);
    print_char(':');
    follows_a_value = false;
}

void json_text(const FLASH char *text) {
    begin_value();
    print_char('"');
    print_text(text);
    print_char('"');
}

void json_letters(const char *letters, uint8_t count) {
    begin_value();
    print_char('"');
    for (uint8_t index = 0; index < count; index++) {
        print_char(letters[index]);
    }
    print_char('"');
}

void json_number(uint16_t number) {
    begin_value();
    print_number(number);
}

void json_bool(bool value) {
    begin_value();
    print_text(value ? TEXT("true") : TEXT("false"));
}
