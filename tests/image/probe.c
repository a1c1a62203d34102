// Tiny programs for the chip, with which the virtual Uno itself is tested.
#include "probe.h"

#include "../../sim/wiring.h"
#include "../support/check.h"
#include "../support/shell.h"

static const char PRELUDE[] =
    "#define F_CPU 16000000UL\n"
    "#include <avr/eeprom.h>\n#include <avr/interrupt.h>\n#include <avr/sleep.h>\n"
    "#include <avr/wdt.h>\n#include <util/delay.h>\n"
    "volatile unsigned char interrupts;\n"
    "ISR(BADISR_vect) { interrupts++; }\n"
    "void begin(void) { UBRR0 = 103; UCSR0B |= _BV(RXEN0) | _BV(TXEN0); }\n"
    "void send(char byte) { begin(); loop_until_bit_is_set(UCSR0A, UDRE0); UDR0 = byte; }\n"
    "#define REGISTER(pin, b, c, d) (*((pin) < 8 ? &(d) : (pin) < 14 ? &(b) : &(c)))\n"
    "#define BIT(pin) _BV((pin) < 14 ? (pin) % 8 : (pin) - 14)\n"
    "#define OUTPUT(pin) REGISTER(pin, DDRB, DDRC, DDRD) |= BIT(pin)\n"
    "#define HIGH(pin) REGISTER(pin, PORTB, PORTC, PORTD) |= BIT(pin)\n"
    "#define WATCH(pin) REGISTER(pin, PCMSK0, PCMSK1, PCMSK2) |= BIT(pin)\n"
    "void power_down(void) { SMCR = SLEEP_MODE_PWR_DOWN | _BV(SE); sleep_cpu(); }\n";

static char output[256];

const char *probe_build(const char *body) {
    FILE *source = fopen(shell_scratch("probe.c"), "w");
    assert_non_null(source);
    fprintf(source, "enum { KEY_ROW_1 = %d, KEY_COLUMN_1 = %d, LED_ROW_2 = %d,", WIRED_KEY_ROWS[0],
            WIRED_KEY_COLUMNS[0], WIRED_LED_ROWS[1]);
    fprintf(source, " X_1 = %d, X_2 = %d, O_3 = %d };\n", WIRED_X_ANODES[0], WIRED_X_ANODES[1],
            WIRED_O_ANODES[2]);
    fprintf(source, "%sint main(void) { %s; for (;;); }\n", PRELUDE, body);
    assert_int_equal(fclose(source), 0);
    expect_success(FOR_AVR "avr-gcc -mmcu=atmega328p -Os $T/probe.c -o $T/probe.elf");
    static char path[64];
    snprintf(path, sizeof path, "%s", shell_scratch("probe.elf"));
    return path;
}

static void keep(void *listener, uint8_t byte) {
    (void)listener;
    assert_true(strlen(output) < sizeof output - 1);
    output[strlen(output)] = (char)byte;
}

Uno *probe_open(const char *body) {
    static Uno uno;
    if (uno.chip.avr) {
        uno_close(&uno);
    }
    assert_null(uno_open(&uno, probe_build(body)));
    memset(output, 0, sizeof output);
    uno.uart.on_output = keep;
    return &uno;
}

const char *probe_output(void) {
    return output;
}
