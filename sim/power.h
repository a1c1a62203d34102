// Power-down: the chip's clock stands still while time goes on outside it.
#pragma once

#include "eeprom.h"
#include "pin_change.h"
#include "timers.h"
#include "uart.h"

// With the Uno's fuses.
enum { POWER_START_UP_CYCLES = 16384 };

typedef struct {
    Chip *chip;
    Timers *timers;
    uint64_t stopped_at;
    uint64_t runs_again_at; // 0 until something wakes it
} Power;

// Whether the chip sleeps for ever, with nothing left to send and no watchdog to reset it.
bool power_has_halted(const Uart *uart);
// For a clock that is stopping. It is a fault if anything is left unfinished or nothing can wake
// it.
void power_down(Power *power, Timers *timers, const Uart *uart, const Eeprom *eeprom,
                const PinChange *pin_change);
// For a clock that is stopped: lets time pass up to that cycle, or until the clock runs again.
void power_wait_until(Power *power, uint64_t cycle);
