// Turns the levels of bouncing keys into a queue of presses.
#include "keypad.h"

#include <string.h>

#include "../core/flash.h"

enum {
    PRESS_MS = 5,    // longer than any glitch
    RELEASE_MS = 20, // longer than any chatter
    PAUSE_MS = 500,  // longer than between the presses of someone in a hurry
    QUEUE_SIZE = 16,
    KEY_COUNT = 16,
    NO_SINGLE_KEY = KEY_COUNT,
};

static const FLASH char LABELS[] = "123A456B789C*0#D";

static struct {
    uint16_t keys_down;
    uint16_t since_ms;
    bool armed; // all keys have been up since the last press, and since reset
    char queue[QUEUE_SIZE];
    uint8_t oldest, queued;
    bool has_lost_press;
    bool has_paused; // since the last press
} keypad;

void keypad_init(void) {
    memset(&keypad, 0, sizeof keypad);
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

static void queue_press(uint8_t position) {
    keypad.has_paused = false;
    if (keypad.queued == QUEUE_SIZE) {
        keypad.has_lost_press = true;
    }
    if (!keypad.has_lost_press) {
        keypad.queue[(keypad.oldest + keypad.queued) % QUEUE_SIZE] = LABELS[position];
        keypad.queued++;
    }
}

void keypad_sample(uint16_t keys_down, uint16_t now_ms) {
    if (keys_down != keypad.keys_down) {
        keypad.keys_down = keys_down;
        keypad.since_ms = now_ms;
    }
    const uint16_t steady_ms = (uint16_t)(now_ms - keypad.since_ms);
    if (keys_down == 0) {
        if (steady_ms >= RELEASE_MS) {
            keypad.armed = true;
        }
        if (steady_ms >= PAUSE_MS) {
            keypad.has_paused = true;
        }
    } else if (keypad.armed) {
        const uint8_t position = position_of_only_key(keys_down);
        if (position == NO_SINGLE_KEY) {
            keypad.armed = false; // one of them may be a ghost
        } else if (steady_ms >= PRESS_MS) {
            keypad.armed = false;
            queue_press(position);
        }
    }
}

bool keypad_is_waiting(void) {
    return keypad.queued > 0 || (keypad.has_lost_press && keypad.has_paused);
}

char keypad_take(void) {
    if (!keypad_is_waiting()) {
        return KEYPAD_NO_KEY;
    }
    if (keypad.queued == 0) {
        keypad.has_lost_press = false;
        return KEYPAD_LOST;
    }
    const char label = keypad.queue[keypad.oldest];
    keypad.oldest = (uint8_t)(keypad.oldest + 1) % QUEUE_SIZE;
    keypad.queued--;
    return label;
}

uint8_t keypad_position(char label) {
    uint8_t position = 0;
    while (LABELS[position] != label) {
        position++;
    }
    return position;
}
