// Puts the LEDs out after five quiet minutes, and powers a handheld down.
#include "rest.h"

#include "../../hal/hal.h"
#include "keypad.h"
#include "leds.h"

// Five minutes and a little, since a frame on the chip is a thousandth shorter than HAL_FRAME_MS.
#define DARK_FRAME (300500UL / HAL_FRAME_MS)
// A second later. That is time to finish any text, and after waking to tell a press from a glitch.
#define POWER_DOWN_FRAME (DARK_FRAME + 1000 / HAL_FRAME_MS)
_Static_assert(POWER_DOWN_FRAME <= UINT16_MAX,
               "Quiet frames are counted in 16 bits: 327 s at most.");

static uint16_t quiet_frames;
static bool has_had_key;

static void wake(void) {
    if (rest_is_dark()) {
        leds_set_dark(false);
    }
    quiet_frames = 0;
}

void rest_init(void) {
    has_had_key = false;
    wake();
}

bool rest_note_key(void) {
    const bool was_lit = !rest_is_dark();
    has_had_key = true;
    wake();
    return was_lit;
}

void rest_note_byte(void) {
    wake();
}

void rest_count_frame(void) {
    if (quiet_frames < POWER_DOWN_FRAME) {
        quiet_frames++;
    }
    if (quiet_frames == DARK_FRAME) {
        leds_set_dark(true);
    }
}

bool rest_is_dark(void) {
    return quiet_frames >= DARK_FRAME;
}

// Waking costs a byte, so a board that anyone has typed to stays up.
void rest_power_down_if_due(void) {
    if (quiet_frames == POWER_DOWN_FRAME && has_had_key && !hal_serial_has_had_byte()) {
        hal_power_down(keypad_held_keys());
        quiet_frames = DARK_FRAME;
    }
}
