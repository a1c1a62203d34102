// What the chip's drivers share among themselves.
#pragma once

#include <avr/io.h>
#include <stdint.h>

// Tells hal_sleep to return. A bit of this register is set or tested in one instruction.
#define NEWS_REGISTER GPIOR0
#define NEWS_BIT _BV(0)

extern volatile uint16_t panel_milliseconds;

void panel_init(void);
void uart_init(void);
