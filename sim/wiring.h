// Which pins the virtual Uno's keypad and LEDs are plugged into, by the Uno's numbers, A0 being 14.
// They are stated here afresh, not taken from the firmware, so that a mistake there shows.
#pragma once

#include <stdint.h>

static const uint8_t WIRED_KEY_COLUMNS[] = {5, 4, 3, 2};
static const uint8_t WIRED_KEY_ROWS[] = {9, 8, 7, 6};
static const uint8_t WIRED_LED_ROWS[] = {10, 11, 12};
static const uint8_t WIRED_X_ANODES[] = {14, 15, 16};
static const uint8_t WIRED_O_ANODES[] = {17, 18, 19};
