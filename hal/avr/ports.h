// The pins of pins.h as bits of the chip's ports, and the checks that this HAL can drive them.
#pragma once

#include "../pins.h"

// In a set of pins, bit n is pin n: port D is the low byte, port B the next six bits, then port C.
#define PIN_SET(pin) (1UL << (pin))
#define SET_OF_3(PIN) (PIN_SET(PIN(0)) | PIN_SET(PIN(1)) | PIN_SET(PIN(2)))
#define SET_OF_4(PIN) (SET_OF_3(PIN) | PIN_SET(PIN(3)))
#define ON_PORT_D(set) ((uint8_t)((set) & 0xFF))
#define ON_PORT_B(set) ((uint8_t)((set) >> PIN_D8 & 0x3F))
#define ON_PORT_C(set) ((uint8_t)((set) >> PIN_A0))

#define KEY_ROWS SET_OF_4(PIN_KEY_ROW)
#define KEY_COLUMNS SET_OF_4(PIN_KEY_COLUMN)
#define CATHODES SET_OF_3(PIN_LED_ROW)
#define ANODES (SET_OF_3(PIN_X_ANODE) | SET_OF_3(PIN_O_ANODE))
#define LAMP_BIT ON_PORT_B(PIN_SET(PIN_KEY_LAMP))

#define PINS_FROM_TO(first, last) (PIN_SET((last) + 1) - PIN_SET(first))

_Static_assert(PIN_RX == 0 && PIN_TX == 1 && PIN_KEY_LAMP == 13,
               "pins.h: the serial port and the on-board LED cannot move from D0, D1 and D13.");
_Static_assert((KEY_ROWS | KEY_COLUMNS | CATHODES) == PINS_FROM_TO(2, 12),
               "pins.h: keypad rows, keypad columns and LED rows must use D2 to D12, each once.");
_Static_assert(ANODES == PINS_FROM_TO(PIN_A0, PIN_A5),
               "pins.h: the LED anodes must use A0 to A5, each once.");
