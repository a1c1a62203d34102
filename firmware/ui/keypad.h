// Turns the levels of bouncing keys into a queue of presses.
#pragma once

#include <stdint.h>

// Keys are numbered in reading order on a 4x4 pad.
enum { KEYPAD_COLUMNS = 4, KEYPAD_NO_KEY = 0xFF };

void keypad_init(void);
// Call every 5 ms or sooner, with the keys as hal_keys_down gives them.
void keypad_sample(uint16_t keys_down, uint16_t now_ms);
// The oldest press not yet taken, or KEYPAD_NO_KEY.
uint8_t keypad_take(void);
// What is printed on a key.
char keypad_label(uint8_t key);
