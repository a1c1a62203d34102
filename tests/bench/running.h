// Measures the running image while it is played.
#pragma once

#include <stdint.h>

// The worst time from Enter to the next prompt, over the wire time of the reply's bytes.
double running_worst_delay(void);
// The largest share of its cycles, in percent, that the chip is awake at any prompt.
double running_most_awake(void);
// The deepest stack in bytes, over starts with saved games and a random run of lines and keys.
uint16_t running_deepest_stack(void);
// The cycles that a handheld is awake in a day, once it has powered down.
uint64_t running_awake_at_rest(void);
