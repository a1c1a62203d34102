// The virtual Uno: the chip, with a serial line, a keypad, LEDs and a piezo on its pins.
#include "uno.h"

#include <sys/param.h>

#include "image.h"

#define QUIET_CYCLES (20 * CYCLES_PER_MS)
#define ECHO_END_CYCLES CYCLES_PER_MS // on a fast line, an echo has shorter gaps of its own
#define PATIENCE_CYCLES (60000 * CYCLES_PER_MS)
#define PRESS_CYCLES (50 * CYCLES_PER_MS)

enum { ASK_EVERY_STEPS = 200, BITS_IN_A_STEP = 5 };

const char *uno_open(Uno *uno, const char *image_path) {
    chip_open(&uno->chip);
    circuit_attach(&uno->circuit, &uno->chip);
    uart_attach(&uno->uart, &uno->circuit);
    eeprom_attach(&uno->eeprom, &uno->chip);
    pin_change_attach(&uno->pin_change, &uno->circuit);
    timers_attach(&uno->timers, &uno->circuit);
    watchdog_attach(&uno->watchdog, &uno->chip);
    adc_attach(&uno->adc, &uno->chip);
    uno->ends_at = UNO_NO_END;
    uno->clears_reset_flags = false;
    uno->may_go_on = NULL;
    uno->attend = NULL;
    uno_cycle_power(uno);
    return image_load(image_path, uno->chip.avr->flash, CHIP_FLASH_SIZE);
}

void uno_close(Uno *uno) {
    chip_close(&uno->chip);
}

static void reset(Uno *uno, ResetCause cause) {
    chip_reset(&uno->chip, cause);
    if (uno->clears_reset_flags) {
        uno->chip.avr->data[CHIP_MCUSR] = 0;
    }
    circuit_update(&uno->circuit);
    uart_after_reset(&uno->uart);
    timers_after_reset(&uno->timers);
    watchdog_after_reset(&uno->watchdog);
}

void uno_reset(Uno *uno) {
    reset(uno, RESET_BY_PIN);
}

void uno_start_as_after_optiboot(Uno *uno) {
    uno->clears_reset_flags = true;
    uno_reset(uno);
}

void uno_cycle_power(Uno *uno) {
    eeprom_cut_power(&uno->eeprom);
    for (uint16_t address = CHIP_RAM_START; address <= CHIP_RAM_END; address++) {
        uno->chip.avr->data[address] = chip_junk(&uno->chip);
    }
    reset(uno, RESET_BY_POWER);
}

uint64_t uno_cycle(const Uno *uno) {
    return uno->chip.avr->cycle;
}

static void run_some(Uno *uno, uint64_t end) {
    Chip *chip = &uno->chip;
    if (chip->clock == CLOCK_STOPPED) {
        power_wait_until(&uno->power, end);
        return;
    }
    chip_run_until(chip, end);
    if (chip->fault == FAULT_WATCHDOG) {
        reset(uno, RESET_BY_WATCHDOG);
    } else if (chip->fault == FAULT_DOWN_FOR_EVER && watchdog_will_reset(chip)) {
        chip->fault = FAULT_DOWN_WITH_WATCHDOG;
    } else if (chip->clock == CLOCK_STOPPING) {
        power_down(&uno->power, &uno->timers, &uno->uart, &uno->eeprom, &uno->pin_change);
    } else if (chip->fault == FAULT_NONE && power_has_halted(&uno->uart)) {
        chip->fault = FAULT_HALTED;
    }
}

bool uno_run_unless_halted(Uno *uno, uint64_t cycles) {
    const uint64_t end = uno_cycle(uno) + cycles;
    for (;;) {
        if (uno->attend) {
            uno->attend(uno);
        }
        if (uno_cycle(uno) >= end || uno->chip.fault != FAULT_NONE || uno->chip.is_halted) {
            return uno->chip.fault == FAULT_NONE;
        }
        run_some(uno, end);
    }
}

static bool may_go_on(const Uno *uno) {
    return !uno->may_go_on || uno->may_go_on();
}

bool uno_run(Uno *uno, uint64_t cycles) {
    const uint64_t end = MIN(uno_cycle(uno) + cycles, uno->ends_at);
    while (uno_run_unless_halted(uno, end - MIN(end, uno_cycle(uno)))) {
        if (uno_cycle(uno) >= end && !uno->chip.is_halted) {
            return end < uno->ends_at;
        }
        if (!may_go_on(uno)) {
            break;
        }
    }
    return false;
}

uint64_t uno_gives_up_at(const Uno *uno) {
    return uno->ends_at == UNO_NO_END ? uno_cycle(uno) + PATIENCE_CYCLES : UNO_NO_END;
}

bool uno_run_watching(Uno *uno, uint64_t cycles) {
    const bool could_hear = uart_can_interrupt(&uno->uart);
    const uint64_t asleep_before = uno->chip.asleep_cycles;
    const bool goes_on = uno_run(uno, cycles);
    const bool has_slept = uno->chip.asleep_cycles - asleep_before > cycles / 2;
    uno->waits_for_input = has_slept && could_hear && uart_can_interrupt(&uno->uart);
    return goes_on;
}

bool uno_was_quiet_for(const Uno *uno, uint64_t cycles) {
    return uart_quiet_cycles(&uno->uart) >= cycles &&
           uno_cycle(uno) >= uno->eeprom.write_ends + cycles;
}

static bool run_until_quiet(Uno *uno, uint64_t cycles_if_busy) {
    const uint64_t gives_up_at = uno_gives_up_at(uno);
    for (uint32_t passed_ms = 1; uno_cycle(uno) < gives_up_at; passed_ms++) {
        if (!uno_run_watching(uno, CYCLES_PER_MS) ||
            (passed_ms % ASK_EVERY_STEPS == 0 && !may_go_on(uno))) {
            return false;
        }
        if (uno_was_quiet_for(uno, uno->waits_for_input ? QUIET_CYCLES : cycles_if_busy)) {
            return true;
        }
    }
    const bool saved_last = uno->eeprom.write_ends + uart_quiet_cycles(&uno->uart) > uno_cycle(uno);
    uno->chip.fault = saved_last ? FAULT_KEEPS_SAVING : FAULT_KEEPS_PRINTING;
    return false;
}

bool uno_run_until_idle(Uno *uno) {
    return run_until_quiet(uno, UNO_LONG_QUIET_CYCLES);
}

bool uno_run_until_pause(Uno *uno) {
    return run_until_quiet(uno, QUIET_CYCLES);
}

// The steps are shorter than a byte, so that the caller can add to the backlog in time.
bool uno_run_until_sent(Uno *uno, bool waits_for_echo) {
    const Uart *uart = &uno->uart;
    const uint64_t gives_up_at = uno_gives_up_at(uno);
    for (uint32_t steps = 1; uno_cycle(uno) < gives_up_at; steps++) {
        const bool echoes = waits_for_echo && uart_chip_quiet_cycles(uart) < ECHO_END_CYCLES;
        if (uart->backlog_count == 0 && !echoes) {
            return true;
        }
        if (!uno_run(uno, (uint64_t)uart_line_bit_cycles(uart) * BITS_IN_A_STEP) ||
            (steps % ASK_EVERY_STEPS == 0 && !may_go_on(uno))) {
            return false;
        }
    }
    uno->chip.fault = FAULT_KEEPS_PRINTING;
    return false;
}

bool uno_press(Uno *uno, uint16_t keys) {
    circuit_set_keys(&uno->circuit, keys);
    const bool was_held = uno_run(uno, PRESS_CYCLES);
    circuit_set_keys(&uno->circuit, 0);
    return was_held && uno_run(uno, PRESS_CYCLES);
}
