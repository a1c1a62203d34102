// The timer interrupt: each tick lights one LED and may read one keypad row; nine make a frame.
#include <avr/interrupt.h>
#include <util/atomic.h>

#include "../hal.h"
#include "../pins.h"
#include "shared.h"

// A set of D pins has port D in its low byte and port B in its high byte.
#define D_PIN(pin) (1U << (pin))
#define CATHODE(row) D_PIN(PIN_LED_ROW(row))
#define KEY_ROW(row) D_PIN(PIN_KEY_ROW(row))
#define BIT_C(pin) _BV((pin) % PIN_A0)
#define ANODES_OF(column) (BIT_C(PIN_X_ANODE(column)) | BIT_C(PIN_O_ANODE(column)))

enum { SLOT_COUNT = 9, KEY_ROWS = 4, FIRST_KEY_SLOT = SLOT_COUNT - KEY_ROWS };
enum { COLUMN_SHIFT = PIN_KEY_COLUMN(3), COLUMNS = 0x0F << COLUMN_SHIFT };

// Rounded down, so that the refresh is a little over 200 Hz and never under.
#define TICK_CYCLES (F_CPU / 1000 * HAL_FRAME_MS / SLOT_COUNT / 16 * 16)

// The pins to pull low in each slot. Keypad rows come last, so that what they read stays unchanged
// through the first half of the next frame, when the firmware fetches it.
static const __flash uint16_t ROWS[SLOT_COUNT] = {
    CATHODE(0),
    CATHODE(0),
    CATHODE(0),
    CATHODE(1),
    CATHODE(1),
    CATHODE(1) | KEY_ROW(0),
    CATHODE(2) | KEY_ROW(1),
    CATHODE(2) | KEY_ROW(2),
    CATHODE(2) | KEY_ROW(3),
};

volatile uint16_t panel_milliseconds;
static volatile uint8_t anodes[SLOT_COUNT];
static volatile uint8_t columns_down[KEY_ROWS];
#define CURRENT_SLOT GPIOR1 // a spare register, quicker than RAM

void panel_init(void) {
    PORTD |= COLUMNS; // pull-ups
    OCR1A = TICK_CYCLES - 1;
    TCCR1B = _BV(WGM12) | _BV(CS10); // count every cycle, and start again at OCR1A
    TIMSK1 = _BV(OCIE1A);
}

static inline void begin_frame(void) {
    panel_milliseconds += HAL_FRAME_MS;
    NEWS_REGISTER |= NEWS_BIT;
    uint8_t any_down = columns_down[0];
    any_down |= columns_down[1];
    any_down |= columns_down[2];
    any_down |= columns_down[3];
    PORTB = any_down ? D_PIN(PIN_KEY_LAMP) >> 8 : 0;
}

ISR(TIMER1_COMPA_vect) {
    // The row was driven a whole tick ago, so the columns have long settled.
    uint8_t slot = CURRENT_SLOT;
    if (slot >= FIRST_KEY_SLOT) {
        columns_down[slot - FIRST_KEY_SLOT] = (uint8_t)(~PIND & COLUMNS);
    }
    if (++slot == SLOT_COUNT) {
        begin_frame();
        slot = 0;
    }
    CURRENT_SLOT = slot;

    // The old anode floats before the rows change, and the new one is driven after: no LED that
    // should be dark sees current. Rows are only ever low or floating, so keys cannot short them.
    DDRC = 0;
    PORTC = 0;
    uint16_t rows = ROWS[slot] | D_PIN(PIN_KEY_LAMP);
    const uint8_t anode = anodes[slot];
    if (!anode) {
        rows &= ~(CATHODE(0) | CATHODE(1) | CATHODE(2));
    }
    DDRD = 0;
    DDRB = (uint8_t)(rows >> 8);
    DDRD = (uint8_t)rows;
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
    return (uint8_t)(columns_down[row] << (4 - COLUMN_SHIFT)) |
           (uint8_t)(columns_down[row + 1] >> COLUMN_SHIFT);
}

uint16_t hal_keys_down(void) {
    return (uint16_t)two_rows_down(0) << 8 | two_rows_down(2);
}

void hal_leds_show(uint16_t x_cells, uint16_t o_cells) {
    volatile uint8_t *anode = anodes;
    for (uint8_t row = 0; row < 3; row++) {
        // Laid out as port C is: the three X anodes, then the three O anodes.
        const uint8_t lit = (uint8_t)((x_cells & 7) | (o_cells & 7) << 3);
        *anode++ = lit & ANODES_OF(0);
        *anode++ = lit & ANODES_OF(1);
        *anode++ = lit & ANODES_OF(2);
        x_cells >>= 3;
        o_cells >>= 3;
    }
}
