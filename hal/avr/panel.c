// The timer interrupt: each tick lights one LED and may read one keypad row; nine make a frame.
#include <avr/interrupt.h>
#include <util/atomic.h>

#include "../hal.h"
#include "../pins.h"
#include "shared.h"

#define BIT_D(pin) ((pin) < PIN_D8 ? _BV((pin) % 8) : 0)
#define BIT_B(pin) ((pin) < PIN_D8 ? 0 : _BV((pin) % 8))
#define BIT_C(pin) _BV((pin)-PIN_A0)

enum { SLOT_COUNT = 9, KEY_ROWS = 4, FIRST_KEY_SLOT = SLOT_COUNT - KEY_ROWS };
enum { COLUMN_SHIFT = PIN_KEY_COLUMN(3), COLUMNS = 0x0F << COLUMN_SHIFT };

// Rounded down, so that the refresh is a little over 200 Hz and never under.
#define TICK_CYCLES (F_CPU / 1000 * HAL_FRAME_MS / SLOT_COUNT / 16 * 16)

// The pins to pull low in each slot. Keypad rows come last, so that what they read stays unchanged
// through the first half of the next frame, when the firmware fetches it.
#define SLOT(led_row)                                                                              \
    { BIT_B(PIN_LED_ROW(led_row)), 0, 0 }
#define KEY_SLOT(led_row, key_row)                                                                 \
    { BIT_B(PIN_LED_ROW(led_row)), BIT_B(PIN_KEY_ROW(key_row)), BIT_D(PIN_KEY_ROW(key_row)) }
static const __flash struct Slot {
    uint8_t cathode_b, key_row_b, key_row_d;
} SLOTS[SLOT_COUNT] = {
    SLOT(0),        SLOT(0),        SLOT(0),        SLOT(1),        SLOT(1),
    KEY_SLOT(1, 0), KEY_SLOT(2, 1), KEY_SLOT(2, 2), KEY_SLOT(2, 3),
};

volatile uint16_t panel_milliseconds;
static volatile uint8_t anodes[SLOT_COUNT];
static volatile uint8_t column_levels[KEY_ROWS];
static uint8_t current_slot;

void panel_init(void) {
    PORTD |= COLUMNS; // pull-ups
    OCR1A = TICK_CYCLES - 1;
    TCCR1B = _BV(WGM12) | _BV(CS10); // count every cycle, and start again at OCR1A
    TIMSK1 = _BV(OCIE1A);
}

ISR(TIMER1_COMPA_vect) {
    // The row was driven a whole tick ago, so the columns have long settled.
    uint8_t slot = current_slot;
    if (slot >= FIRST_KEY_SLOT) {
        column_levels[slot - FIRST_KEY_SLOT] = PIND;
    }
    if (++slot == SLOT_COUNT) {
        slot = 0;
        panel_milliseconds += HAL_FRAME_MS;
        NEWS_REGISTER |= NEWS_BIT;
        const uint8_t levels =
            column_levels[0] & column_levels[1] & column_levels[2] & column_levels[3];
        PORTB = (levels & COLUMNS) == COLUMNS ? 0 : BIT_B(PIN_KEY_LAMP);
    }
    current_slot = slot;

    // The old anode floats before the rows change, and the new one is driven after: no LED that
    // should be dark sees current. Rows are only ever low or floating, so keys cannot short them.
    DDRC = 0;
    PORTC = 0;
    DDRD = 0;
    const uint8_t anode = anodes[slot];
    const __flash struct Slot *pins = &SLOTS[slot];
    DDRB = (uint8_t)((anode ? pins->cathode_b : 0) | pins->key_row_b | BIT_B(PIN_KEY_LAMP));
    DDRD = pins->key_row_d;
    PORTC = anode;
    DDRC = anode;
}

uint16_t hal_milliseconds(void) {
    uint16_t now;
    ATOMIC_BLOCK(ATOMIC_FORCEON) {
        now = panel_milliseconds;
    }
    return now;
}

uint16_t hal_chance(void) {
    return TCNT1;
}

static inline uint8_t two_rows_down(uint8_t row) {
    const uint8_t upper = (uint8_t)(column_levels[row] << (4 - COLUMN_SHIFT));
    const uint8_t lower = column_levels[row + 1] >> COLUMN_SHIFT;
    return (uint8_t) ~((upper & 0xF0) | (lower & 0x0F));
}

uint16_t hal_keys_down(void) {
    return (uint16_t)two_rows_down(0) << 8 | two_rows_down(2);
}

void hal_leds_show(uint16_t x_cells, uint16_t o_cells) {
    uint8_t x_anode = BIT_C(PIN_X_ANODE(0));
    for (uint8_t cell = 0; cell < SLOT_COUNT; cell++, x_cells >>= 1, o_cells >>= 1) {
        uint8_t anode = 0;
        if (x_cells & 1) {
            anode = x_anode;
        } else if (o_cells & 1) {
            anode = (uint8_t)(x_anode << (PIN_O_ANODE(0) - PIN_X_ANODE(0)));
        }
        anodes[cell] = anode;
        x_anode =
            x_anode == BIT_C(PIN_X_ANODE(2)) ? BIT_C(PIN_X_ANODE(0)) : (uint8_t)(x_anode << 1);
    }
}
