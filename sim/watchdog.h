// The chip's watchdog: its interrupt, its reset and its timed sequence. It replaces simavr's.
#pragma once

#include "chip.h"

typedef struct {
    avr_io_t module; // first, so that simavr's pointer to it leads here
    avr_int_vector_t vector;
    Chip *chip;
    uint64_t counts_from; // its start, the last wdr or the last time-out
} Watchdog;

void watchdog_attach(Watchdog *watchdog, Chip *chip);
void watchdog_after_reset(Watchdog *watchdog);
// Both may hold. It then interrupts first.
bool watchdog_will_interrupt(const Chip *chip);
bool watchdog_will_reset(const Chip *chip);
