// The timer interrupt: each tick lights one LED and may read one keypad row; nine make a frame.
// Datasheet: "16-bit Timer/Counter1", with its CTC mode; "Configuring the Pin" and "Reading the
// Pin Value" in "I/O-Ports".
//
//     slot, 555 us each    | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 0 ...
//     LED that may be lit  | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |
//     LED row held low     |    top    |  middle   |  bottom   |
//     keypad row held low  |                   | 1 | 2 | 3 | 4 |
//     columns are read                             ^   ^   ^   ^
//     the firmware wakes   ^                                   ^
#include "drivers.h"

#include <avr/interrupt.h>
#include <util/atomic.h>

#include "../hal.h"
#include "ports.h"

enum { SLOT_COUNT = 9, KEY_ROW_COUNT = 4, FIRST_KEY_SLOT = SLOT_COUNT - KEY_ROW_COUNT };
enum { GRID_SIDE = 3, DIM_ONE_FRAME_IN = 3 };

// Rounded down, so that the refresh is a little over 200 Hz and never under.
#define TICK_CYCLES (F_CPU / 1000 * HAL_FRAME_MS / SLOT_COUNT / 16 * 16)

typedef struct {
    uint8_t outputs_b, outputs_d; // all low, but for the lamp
} Rows;

#define ROWS_OF(set) {ON_PORT_B(set) | LAMP_BIT, ON_PORT_D(set)}
#define LED_ROW(row) PIN_SET(PIN_LED_ROW(row))
#define KEY_ROW(row) PIN_SET(PIN_KEY_ROW(row))

// Keypad rows come last, so that what they read stays unchanged through the first half of the next
// frame, when the firmware fetches it.
static const __flash Rows ROWS[SLOT_COUNT] = {
    ROWS_OF(LED_ROW(0)),
    ROWS_OF(LED_ROW(0)),
    ROWS_OF(LED_ROW(0)),
    ROWS_OF(LED_ROW(1)),
    ROWS_OF(LED_ROW(1)),
    ROWS_OF(LED_ROW(1) | KEY_ROW(0)),
    ROWS_OF(LED_ROW(2) | KEY_ROW(1)),
    ROWS_OF(LED_ROW(2) | KEY_ROW(2)),
    ROWS_OF(LED_ROW(2) | KEY_ROW(3)),
};

volatile uint16_t panel_milliseconds;
// The anode to drive in each slot, as a bit of port C, or 0.
static volatile uint8_t all_anodes[SLOT_COUNT], bright_anodes[SLOT_COUNT];
static volatile uint8_t columns_down[KEY_ROW_COUNT];
static uint8_t current_slot, frames_until_dim;

void panel_init(void) {
    OCR1A = TICK_CYCLES - 1;
    TCCR1B = _BV(WGM12) | _BV(CS10); // count every cycle, and start again at OCR1A
}

// RX is always pulled up, so that an open line brings no noise.
static void pull_up(uint8_t on_b, uint8_t on_c, uint8_t on_d) {
    PORTC = on_c;
    PORTB = on_b;
    PORTD = on_d | ON_PORT_D(PIN_SET(PIN_RX));
}
#define PULL_UP(set) pull_up(ON_PORT_B(set), ON_PORT_C(set), ON_PORT_D(set))

void panel_start(void) {
    PULL_UP(KEY_COLUMNS);
    TIMSK1 = _BV(OCIE1A);
}

void panel_stop(void) {
    TIMSK1 = 0;
    DDRC = 0;
    DDRB = ON_PORT_B(KEY_ROWS) | LAMP_BIT;
    DDRD = ON_PORT_D(KEY_ROWS);
    PULL_UP(KEY_COLUMNS | CATHODES | ANODES); // both ends of each LED, so no current flows
}

#define IS_LOW(pin) (!((pin) < PIN_D8 ? PIND & _BV((pin) % 8) : PINB & _BV((pin) % 8)))

// Written out and inlined, since a loop or a call here would be paid for 1,800 times a second.
static inline __attribute__((always_inline)) uint8_t read_columns(void) {
    uint8_t down = 0;
    if (IS_LOW(PIN_KEY_COLUMN(0))) {
        down |= 1;
    }
    if (IS_LOW(PIN_KEY_COLUMN(1))) {
        down |= 2;
    }
    if (IS_LOW(PIN_KEY_COLUMN(2))) {
        down |= 4;
    }
    if (IS_LOW(PIN_KEY_COLUMN(3))) {
        down |= 8;
    }
    return down;
}

uint8_t panel_low_columns(void) {
    return read_columns();
}

static inline void begin_frame(void) {
    panel_milliseconds += HAL_FRAME_MS;
    system_must_wake = true;
    if (frames_until_dim == 0) {
        frames_until_dim = DIM_ONE_FRAME_IN;
    }
    frames_until_dim--;
    if (tone_is_playing()) {
        return; // the piezo has the lamp's pin
    }
    uint8_t any_down = columns_down[0];
    any_down |= columns_down[1];
    any_down |= columns_down[2];
    any_down |= columns_down[3];
    if (any_down) {
        PORTB |= LAMP_BIT;
    } else {
        PORTB &= (uint8_t)~LAMP_BIT;
    }
}

ISR(TIMER1_COMPA_vect) {
    // The row was driven a whole tick ago, so the columns have long settled.
    uint8_t slot = current_slot;
    if (slot >= FIRST_KEY_SLOT) {
        columns_down[slot - FIRST_KEY_SLOT] = read_columns();
    }
    slot++;
    if (slot == SLOT_COUNT) {
        begin_frame();
        slot = 0;
    }
    current_slot = slot;

    // The old anode floats before the rows change, and the new one is driven after: no LED that
    // should be dark sees current. Rows are only ever low or floating, so keys cannot short them.
    DDRC = 0;
    PORTC = 0;
    const uint8_t anode = frames_until_dim == 0 ? all_anodes[slot] : bright_anodes[slot];
    Rows rows = ROWS[slot];
    if (!anode) {
        rows.outputs_b &= (uint8_t)~ON_PORT_B(CATHODES);
        rows.outputs_d &= (uint8_t)~ON_PORT_D(CATHODES);
    }
    DDRB = rows.outputs_b;
    DDRD = rows.outputs_d;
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

uint16_t hal_fast_counter(void) {
    return TCNT1;
}

static uint8_t two_rows_down(uint8_t first_row) {
    return (uint8_t)(columns_down[first_row] | columns_down[first_row + 1] << 4);
}

uint16_t hal_keys_down(void) {
    return (uint16_t)two_rows_down(2) << 8 | two_rows_down(0);
}

#define X_ANODE(column) ON_PORT_C(PIN_SET(PIN_X_ANODE(column)))
#define O_ANODE(column) ON_PORT_C(PIN_SET(PIN_O_ANODE(column)))

void hal_leds_show(uint16_t lit, uint16_t in_o, uint16_t dim) {
    static const __flash uint8_t X_ANODES[] = {X_ANODE(0), X_ANODE(1), X_ANODE(2)};
    static const __flash uint8_t O_ANODES[] = {O_ANODE(0), O_ANODE(1), O_ANODE(2)};
    uint16_t cell = 1;
    for (uint8_t row = 0; row < GRID_SIDE; row++) {
        for (uint8_t column = 0; column < GRID_SIDE; column++) {
            const uint8_t slot = (uint8_t)(row * GRID_SIDE + column);
            uint8_t anode = 0;
            if (lit & cell) {
                anode = in_o & cell ? O_ANODES[column] : X_ANODES[column];
            }
            all_anodes[slot] = anode;
            bright_anodes[slot] = dim & cell ? 0 : anode;
            cell <<= 1;
        }
    }
}
