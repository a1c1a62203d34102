// Power-down: the chip's clock stands still while time goes on outside it.
#include "power.h"

#include <sys/param.h>

#include "watchdog.h"

static Fault fault_of(const Uart *uart, const Eeprom *eeprom, const PinChange *pin_change) {
    const Chip *chip = uart->chip;
    if (watchdog_will_reset(chip) && !watchdog_will_interrupt(chip)) {
        return FAULT_DOWN_WITH_WATCHDOG;
    }
    if (eeprom_is_busy(eeprom)) {
        return FAULT_DOWN_WHILE_WRITING;
    }
    if (uart->from_chip.busy) {
        return FAULT_DOWN_WHILE_SENDING;
    }
    const bool can_wake = pin_change_is_armed(pin_change) || watchdog_will_interrupt(chip);
    return can_wake ? FAULT_NONE : FAULT_DOWN_FOR_EVER;
}

bool power_has_halted(const Uart *uart) {
    return chip_sleeps_for_ever(uart->chip) && !uart->from_chip.busy &&
           !watchdog_will_reset(uart->chip);
}

void power_down(Power *power, Timers *timers, const Uart *uart, const Eeprom *eeprom,
                const PinChange *pin_change) {
    Chip *chip = uart->chip;
    *power = (Power){.chip = chip, .timers = timers, .stopped_at = chip->avr->cycle};
    chip->clock = CLOCK_STOPPED;
    chip->fault = fault_of(uart, eeprom, pin_change);
    timers_set_powered_down(timers, true);
}

static void start_clock(const Power *power) {
    timers_set_powered_down(power->timers, false);
    power->chip->clock = CLOCK_RUNNING;
    avr_service_interrupts(power->chip->avr);
}

void power_wait_until(Power *power, uint64_t cycle) {
    Chip *chip = power->chip;
    avr_t *avr = chip->avr;
    while (avr->cycle < cycle) {
        avr_cycle_timer_process(avr); // the far end of the serial line, and the watchdog
        if (avr->state != cpu_Sleeping && !power->runs_again_at) {
            power->runs_again_at = avr->cycle + POWER_START_UP_CYCLES;
        }
        if (avr->cycle == power->runs_again_at) {
            start_clock(power);
            return;
        }
        uint64_t until = power->runs_again_at ? MIN(cycle, power->runs_again_at) : cycle;
        if (avr->cycle_timers.timer) {
            until = MIN(until, avr->cycle_timers.timer->when);
        }
        chip->asleep_cycles += until - avr->cycle;
        avr->cycle = until;
    }
}
