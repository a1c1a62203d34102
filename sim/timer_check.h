// Ends the run when an image relies on a timer in a mode that simavr gets wrong.
#pragma once

#include <simavr/avr_timer.h>

#include "chip.h"

enum { TIMER_COUNT = 3 };

typedef struct {
    Chip *chip;
    avr_timer_t *timer;
    avr_io_write_t write_control; // simavr's own handlers, which still do the work
    avr_io_read_t read_count;
} TimerCheck;

void timer_check_attach(TimerCheck checks[TIMER_COUNT], Chip *chip);
