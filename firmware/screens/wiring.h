// The wiring test: lights and names each LED in turn, and names each key that is pressed.
#pragma once

#include <stdint.h>

#include "prompt.h"

Prompt wiring_start(void);
// Both return whether the test goes on. Call the first while no input comes.
bool wiring_work(void);
bool wiring_take_key(char label);

char wiring_last_key(void);
uint16_t wiring_press_count(void);
