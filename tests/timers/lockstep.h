// Runs a program on the virtual Uno and on the plain timers side by side. Every value that it
// reads, every interrupt that it takes and every pin must be the same, at the same instruction.
#pragma once

#include "program.h"

// Resets both.
void lockstep_begin(void);
const Plain *lockstep_plain(void);
void lockstep_wait(uint32_t cycles);
// Returns the byte of a read.
uint8_t lockstep_perform(Access access);
// How often the vector of this number has been taken, in all programs.
uint32_t lockstep_interrupts(uint8_t vector);
