// Turns the levels of bouncing keys into a queue of presses.
#include "keypad.h"

#include <string.h>

#include "../../hal/hal.h"
#include "../core/flash.h"

enum {
    RELEASE_MS = 20, // longer than any chatter
    PAUSE_MS = 500,  // longer than between the presses of someone in a hurry
    QUEUE_SIZE = 16,
    KEY_COUNT = 16,
    NO_SINGLE_KEY = KEY_COUNT,
};
enum { RELEASE_FRAMES = RELEASE_MS / HAL_FRAME_MS, PAUSE_FRAMES = PAUSE_MS / HAL_FRAME_MS };
_Static_assert(PAUSE_FRAMES <= UINT8_MAX, "A pause is counted in one byte: 255 frames at most.");

static const FLASH char LABELS[] = "123A456B789C*0#D";

static struct {
    uint16_t keys_down;
    uint8_t steady_frames; // since keys_down changed, up to PAUSE_FRAMES
    uint16_t counted_keys; // played or dropped, and not yet released for long enough
    char queue[QUEUE_SIZE];
    uint8_t oldest, queued;
    bool is_dropping;    // from the first dropped press until KEYPAD_LOST is taken
    bool has_fresh_drop; // until keypad_take_drop
} keypad;

void keypad_init(void) {
    memset(&keypad, 0, sizeof keypad);
    keypad.counted_keys = UINT16_MAX; // so a key that is down at reset is no press
}

// NO_SINGLE_KEY if several are down.
static uint8_t position_of_only_key(uint16_t keys_down) {
    for (uint8_t position = 0; position < KEY_COUNT; position++) {
        if (keys_down == 1U << position) {
            return position;
        }
    }
    return NO_SINGLE_KEY;
}

// Only a key by itself can be played, since one of several may be a ghost.
static void count_press(uint16_t new_keys) {
    keypad.counted_keys |= new_keys;
    const uint8_t position = position_of_only_key(keypad.counted_keys);
    if (position == NO_SINGLE_KEY || keypad.queued == QUEUE_SIZE || keypad.is_dropping) {
        keypad.is_dropping = true;
        keypad.has_fresh_drop = true;
    } else {
        keypad.queue[(keypad.oldest + keypad.queued) % QUEUE_SIZE] = LABELS[position];
        keypad.queued++;
    }
}

void keypad_sample(uint16_t keys_down) {
    // No glitch lasts for two frames.
    const uint16_t new_keys = keys_down & keypad.keys_down & (uint16_t)~keypad.counted_keys;
    if (keys_down != keypad.keys_down) {
        keypad.keys_down = keys_down;
        keypad.steady_frames = 0;
    } else if (keypad.steady_frames < PAUSE_FRAMES) {
        keypad.steady_frames++;
    }
    if (keypad.steady_frames == RELEASE_FRAMES) {
        keypad.counted_keys &= keys_down;
    }
    if (new_keys != 0) {
        count_press(new_keys);
    }
}

static bool has_paused(void) {
    return keypad.keys_down == 0 && keypad.steady_frames == PAUSE_FRAMES;
}

bool keypad_is_waiting(void) {
    return keypad.queued > 0 || (keypad.is_dropping && has_paused());
}

char keypad_take(void) {
    if (!keypad_is_waiting()) {
        return KEYPAD_NO_KEY;
    }
    if (keypad.queued == 0) {
        keypad.is_dropping = false;
        return KEYPAD_LOST;
    }
    const char label = keypad.queue[keypad.oldest];
    keypad.oldest = (uint8_t)(keypad.oldest + 1) % QUEUE_SIZE;
    keypad.queued--;
    return label;
}

bool keypad_take_drop(void) {
    const bool had_drop = keypad.has_fresh_drop;
    keypad.has_fresh_drop = false;
    return had_drop;
}

uint16_t keypad_held_keys(void) {
    return keypad.counted_keys;
}

uint8_t keypad_position(char label) {
    uint8_t position = 0;
    while (LABELS[position] != label) {
        position++;
    }
    return position;
}
