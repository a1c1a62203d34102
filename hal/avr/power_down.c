// Powering down, and telling what woke the chip.
// Datasheet: "Power-down Mode", "BOD Disable", "Pin Change Interrupt Timing", "Unconnected Pins",
// and the start-up times under "Low Power Crystal Oscillator".
//
//               arm the pins           a pin changes   the clock runs
//                   |                        |            |
//     running ------+-- 4 ms --+-- asleep ---+-- 1.02 ms -+-- up to 20 ms --+------ running
//                    any change                the UART     watch for a key
//                    calls it off              is deaf
//
// RX and the key columns share an interrupt, so the chip cannot say which of them woke it:
//
//     no key shows          it was a byte, or a brush of a key: a loss is reported
//     a key shows at once   it was that key, but a line may have begun while the UART was deaf
//     a key shows later     it bounced, or it followed a byte that someone had just typed
//
// A key that is held, as by a book, does not show. Letting it go does.
#include "drivers.h"

#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <avr/wdt.h>
#include <util/delay.h>

#include "../baud.h"
#include "../hal.h"
#include "ports.h"

#define WAKING_PINS (KEY_COLUMNS | PIN_SET(PIN_RX))

enum { THREE_BYTES_MS = 4, LONGER_THAN_CHATTER_MS = 20, LOOKS_IN_A_MS = 10 };
_Static_assert(SERIAL_BAUD >= 9600, "At this speed three bytes take longer than THREE_BYTES_MS.");
// The longest pause within a line that a person types.
enum { TYPISTS_PAUSE_MS = 5000 };

ISR(PCINT2_vect) {
    system_must_wake = true;
}
ISR(PCINT0_vect, ISR_ALIASOF(PCINT2_vect));

// Each row of keys is four bits of the set.
static uint8_t columns_of(uint16_t keys) {
    return (keys | keys >> 4 | keys >> 8 | keys >> 12) & 0x0F;
}

static bool key_shows(uint8_t held_columns) {
    return panel_low_columns() != held_columns;
}

static bool key_shows_soon(uint8_t held_columns) {
    for (uint8_t look = 0; look < LONGER_THAN_CHATTER_MS * LOOKS_IN_A_MS; look++) {
        if (key_shows(held_columns)) {
            return true;
        }
        _delay_us(1000.0 / LOOKS_IN_A_MS);
    }
    return false;
}

void hal_power_down(uint16_t held_keys) {
    const uint8_t held_columns = columns_of(held_keys);
    panel_stop();
    PCMSK0 = ON_PORT_B(WAKING_PINS);
    PCMSK2 = ON_PORT_D(WAKING_PINS);
    PCIFR = _BV(PCIF0) | _BV(PCIF2);
    PCICR = _BV(PCIE0) | _BV(PCIE2);
    // A byte that is on its way in or out, or into the EEPROM, gets there in this time.
    _delay_ms(THREE_BYTES_MS);
    cli();
    if (!system_must_wake && !key_shows(held_columns)) {
        uart_distrust_for(TYPISTS_PAUSE_MS);
        wdt_disable();
        SMCR = SLEEP_MODE_PWR_DOWN | _BV(SE);
        sleep_bod_disable();
        sei();
        sleep_cpu();
        if (key_shows(held_columns)) {
            uart_distrust_for(HAL_SERIAL_PAUSE_MS);
        } else if (!key_shows_soon(held_columns)) {
            uart_note_loss();
        }
    }
    PCICR = 0;
    system_run_normally();
}
