// Text on the serial line. '\n' goes out as CR LF.
#include "print.h"

#include "../../hal/hal.h"
#include "wait.h"

static void send(char character) {
    while (!hal_serial_put((uint8_t)character)) {
        wait_a_moment();
    }
}

void print_char(char character) {
    if (character == '\n') {
        send('\r');
    }
    send(character);
}

void print_newline(void) {
    print_char('\n');
}

void print_text(const FLASH char *text) {
    print_with(text, '%');
}

void print_with(const FLASH char *text, char character) {
    for (char next; (next = *text++) != '\0';) {
        print_char(next == '%' ? character : next);
    }
}

void print_from_ram(const char *text) {
    while (*text) {
        print_char(*text++);
    }
}

void print_number(uint16_t number) {
    uint16_t place = 1;
    while (number / place >= 10) {
        place = (uint16_t)(place * 10);
    }
    for (; place > 0; place /= 10) {
        print_char((char)('0' + number / place));
        number %= place;
    }
}
