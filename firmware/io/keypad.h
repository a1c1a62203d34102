// Turns the levels of bouncing keys into a queue of presses.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A key goes by the label that is printed on it.
enum { KEYPAD_COLUMNS = 4, KEYPAD_NO_KEY = '\0', KEYPAD_LOST = '!' };

void keypad_init(void);
// Call once a frame, with the keys as hal_keys_down gives them.
void keypad_sample(uint16_t keys_down);
// Whether keypad_take has something to give.
bool keypad_is_waiting(void);
// The oldest press not yet taken, or KEYPAD_NO_KEY. A press is dropped if it finds no room,
// overlaps another key or follows one too closely. So is every later press, until the player has
// paused. One KEYPAD_LOST then stands for them all, after the presses that were kept.
char keypad_take(void);
// Whether a press has been dropped since the last call.
bool keypad_take_drop(void);
// The keys that have counted as a press and have not been let go, in the form of hal_keys_down.
uint16_t keypad_held_keys(void);
// Where a key lies on a 4x4 pad, from 0 in reading order.
uint8_t keypad_position(char label);
