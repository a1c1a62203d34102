// The wiring test: lights and names each LED in turn, and names each key that is pressed.
#include "wiring.h"

#include "../../hal/hal.h"
#include "../../hal/pins.h"
#include "../store/store.h"
#include "keypad.h"
#include "leds.h"
#include "print.h"

enum { LED_MS = 1000 };

static uint8_t next_led; // the nine X LEDs, then the nine O LEDs
static uint16_t lit_at_ms;
static bool hash_was_last;

static void light_next_led(void) {
    if (next_led == (store_record.settings.one_colour ? BOARD_CELLS : 2 * BOARD_CELLS)) {
        next_led = 0;
    }
    const bool is_o = next_led >= BOARD_CELLS;
    const uint8_t cell = is_o ? (uint8_t)(next_led - BOARD_CELLS) : next_led;
    const CellSet lit = (CellSet)(1U << cell);
    next_led++;
    lit_at_ms = hal_milliseconds();
    leds_show_cells(is_o ? 0 : lit, is_o ? lit : 0);

    const uint8_t column = cell % BOARD_SIDE;
    const uint8_t anode = (uint8_t)(is_o ? PIN_O_ANODE(column) : PIN_X_ANODE(column));
    print_with(TEXT("LED %"), is_o ? MARK_O : MARK_X);
    print_char((char)('1' + cell));
    print_with(TEXT(": A% D"), (char)('0' + anode - PIN_A0));
    print_number((uint8_t)PIN_LED_ROW(cell / BOARD_SIDE));
    print_newline();
}

Prompt wiring_start(void) {
    print_text(TEXT("Press any key. Enter or # # ends the test.\n"));
    next_led = 0;
    hash_was_last = false;
    light_next_led();
    return PROMPT_WIRING;
}

void wiring_poll(void) {
    if ((uint16_t)(hal_milliseconds() - lit_at_ms) >= LED_MS) {
        light_next_led();
    }
}

Prompt wiring_answer_key(uint8_t key) {
    const char label = keypad_label(key);
    print_with(TEXT("Key %"), label);
    print_with(TEXT(": D%"), (char)('0' + PIN_KEY_ROW(key / KEYPAD_COLUMNS)));
    print_with(TEXT(" D%\n"), (char)('0' + PIN_KEY_COLUMN(key % KEYPAD_COLUMNS)));
    if (label == '#' && hash_was_last) {
        return PROMPT_MENU;
    }
    hash_was_last = label == '#';
    return PROMPT_WIRING;
}
