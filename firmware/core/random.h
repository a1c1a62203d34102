// Repeatable chance from a 16-bit seed. Scripts rely on its results: they never change.
#pragma once

#include <stdint.h>

enum { RANDOM_REFUSED = 0xFF };

// Any value is a good seed.
typedef struct {
    uint16_t state;
} Random;

// 0 to size - 1, each with equal chance. A size of 0 gives RANDOM_REFUSED and draws nothing.
uint8_t random_position(Random *random, uint8_t size);
