// The virtual Uno: the chip, with a serial line, a keypad and LEDs on its pins.
#include "uno.h"

#include "image.h"

#define QUIET_CYCLES (20 * CYCLES_PER_MS)
#define PATIENCE_CYCLES (60000 * CYCLES_PER_MS)
#define PRESS_CYCLES (50 * CYCLES_PER_MS)

const char *uno_open(Uno *uno, const char *image_path) {
    chip_open(&uno->chip);
    circuit_attach(&uno->circuit, &uno->chip);
    uart_attach(&uno->uart, &uno->circuit);
    eeprom_attach(&uno->eeprom, &uno->chip);
    uno_cycle_power(uno);
    return image_load(image_path, uno->chip.avr->flash, CHIP_FLASH_SIZE);
}

void uno_close(Uno *uno) {
    chip_close(&uno->chip);
}

static void after_reset(Uno *uno) {
    circuit_update(&uno->circuit);
    uart_after_reset(&uno->uart);
}

void uno_reset(Uno *uno) {
    chip_reset(&uno->chip);
    after_reset(uno);
}

void uno_cycle_power(Uno *uno) {
    eeprom_cut_power(&uno->eeprom);
    for (uint16_t address = CHIP_RAM_START; address <= CHIP_RAM_END; address++) {
        uno->chip.avr->data[address] = chip_junk(&uno->chip);
    }
    uno_reset(uno);
}

uint64_t uno_cycle(const Uno *uno) {
    return uno->chip.avr->cycle;
}

bool uno_run(Uno *uno, uint64_t cycles) {
    if (uno->chip.fault != FAULT_NONE) {
        return false;
    }
    chip_run_until(&uno->chip, uno_cycle(uno) + cycles);
    if (uno->chip.fault == FAULT_WATCHDOG) {
        after_reset(uno);
    }
    return uno->chip.fault == FAULT_NONE;
}

bool uno_run_until_idle(Uno *uno) {
    const uint64_t deadline = uno_cycle(uno) + PATIENCE_CYCLES;
    while (uno_cycle(uno) < deadline) {
        const uint64_t asleep_before = uno->chip.asleep_cycles;
        if (!uno_run(uno, CYCLES_PER_MS)) {
            return false;
        }
        if (uno->chip.asleep_cycles - asleep_before > CYCLES_PER_MS / 2 &&
            uart_quiet_cycles(&uno->uart) >= QUIET_CYCLES &&
            uno_cycle(uno) >= uno->eeprom.write_ends + QUIET_CYCLES) {
            return true;
        }
    }
    uno->chip.fault = FAULT_NEVER_IDLE;
    return false;
}

bool uno_press(Uno *uno, uint16_t keys) {
    circuit_set_keys(&uno->circuit, keys);
    uno_run(uno, PRESS_CYCLES);
    circuit_set_keys(&uno->circuit, 0);
    return uno_run(uno, PRESS_CYCLES);
}
