// The chip's three timers: their registers, prescalers, interrupts and pins. They replace simavr's.
#pragma once

#include "circuit.h"
#include "counter.h"

enum { TIMER_COUNT = 3, TIMER_PRESCALERS = 2, TIMER_VECTORS = 10 };

typedef struct {
    Chip *chip;
    Circuit *circuit;
    avr_int_vector_t *vectors[TIMER_VECTORS];
    uint64_t next_edge; // the cycle at which a compare output changes, or UINT64_MAX
    // All that follows is as it was at this cycle.
    uint64_t counted_until;
    Counter counters[TIMER_COUNT];
    uint64_t prescalers[TIMER_PRESCALERS]; // the cycles that each has counted since its reset
    uint8_t temp;                          // timer 1's high byte, on its way in or out
    bool is_powered_down;
} Timers;

void timers_attach(Timers *timers, Circuit *circuit);
void timers_after_reset(Timers *timers);
void timers_set_powered_down(Timers *timers, bool is_powered_down);
// Puts the present values in the chip's memory, where a debugger reads them with no side effect.
void timers_show_registers(Timers *timers);
