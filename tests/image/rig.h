// What only the rig on the real image has.
#pragma once

#include "../../sim/uno.h"
#include "../support/talk.h"

// The image under test: $IMAGE, or else the one that `make` builds.
const char *rig_image_path(void);
Uno *rig_uno(void);
// Runs for so long, and returns what the LEDs did meanwhile.
LedMeter rig_meter(uint32_t milliseconds);
// Runs the trial in a copy of this process, so that the board stays as it is.
void try_in_a_copy(void (*trial)(uint32_t number), uint32_t number);

// For any Uno. A failure names the fault that was expected and the one that came.
void expect_fault(const Uno *uno, Fault expected);
void run_cycles(Uno *uno, uint64_t cycles);
void run_ms(Uno *uno, uint32_t milliseconds);
// The fault must come within so many cycles, and is then cleared.
void run_into_fault(Uno *uno, uint64_t cycles, Fault expected);
