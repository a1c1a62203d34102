// The wiring test: lights and names each LED in turn, and names each key that is pressed.
#pragma once

#include <stdint.h>

#include "prompt.h"

Prompt wiring_start(void);
// Moves on to the next LED when it is time.
void wiring_poll(void);
Prompt wiring_answer_key(uint8_t key);
