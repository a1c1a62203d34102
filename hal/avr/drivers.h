// What the chip's drivers share among themselves. Firmware never includes this.
// Each driver names the sections of Microchip's ATmega328P datasheet that it rests on, by title.
#pragma once

#include "chip_check.h"

#include <avr/io.h>
#include <stdbool.h>
#include <stdint.h>

// Interrupts use these two in place, since a call would make each of them save every register.
// Set by an interrupt that has something for the firmware, and cleared as hal_sleep returns.
extern volatile bool system_must_wake;
// Counted by the panel's interrupt.
extern volatile uint16_t panel_milliseconds;

// Starts the panel, the watchdog and the interrupts, and chooses idle sleep.
void system_run_normally(void);

void panel_init(void);
void panel_start(void);
// Leaves the LEDs dark, no input floating, and every keypad row low, so that any key shows.
void panel_stop(void);
// Bit n is set if keypad column n is low.
uint8_t panel_low_columns(void);

void uart_init(void);
// From now on nothing is queued, until hal_serial_get has reported the loss.
void uart_note_loss(void);
// A byte that comes within this time may be the rest of a damaged line, and counts as a loss.
void uart_distrust_for(uint16_t milliseconds);

static inline bool tone_is_playing(void) {
    return TIMSK2 != 0;
}
