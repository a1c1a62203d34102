// The chip's EEPROM: its modes, writes torn by a power cut, and worn cells.
// It replaces simavr's, which writes in no time.
// Datasheet: "EECR - The EEPROM Control Register".
#include "eeprom.h"

#include <string.h>

enum { EECR = 0x3F, EEDR = 0x40, EEARL = 0x41, EEARH = 0x42 };
enum { EERE = 0x01, EEPE = 0x02, EEMPE = 0x04, EERIE = 0x08 };
// The mode bits. With neither, a byte is erased and then written.
enum { ERASE_ONLY = 0x10, WRITE_ONLY = 0x20, MODE_BITS = ERASE_ONLY | WRITE_ONLY };
enum { ARMED_CYCLES = 4, READ_HALT_CYCLES = 4, WRITE_HALT_CYCLES = 2 };
enum { BOTH_STEPS_CYCLES = 52800, ONE_STEP_CYCLES = 28800 }; // 3.3 ms and 1.8 ms

bool eeprom_is_busy(const Eeprom *eeprom) {
    return eeprom->chip->avr->cycle < eeprom->write_ends;
}

// The interrupt has no flag: it is asked for again and again while it is enabled and no write runs.
static avr_cycle_count_t on_ready(avr_t *avr, avr_cycle_count_t when, void *owner) {
    Eeprom *eeprom = owner;
    const bool is_enabled = avr->data[EECR] & EERIE;
    chip_set_interrupt(eeprom->chip, &eeprom->vectors->ready,
                       is_enabled && !eeprom_is_busy(eeprom));
    if (!is_enabled) {
        return 0;
    }
    return eeprom_is_busy(eeprom) ? eeprom->write_ends : when + ARMED_CYCLES;
}

static uint8_t on_read_control(avr_t *avr, avr_io_addr_t address, void *owner) {
    const Eeprom *eeprom = owner;
    return (uint8_t)((avr->data[address] & (EERIE | MODE_BITS)) |
                     (eeprom_is_busy(eeprom) ? EEPE : 0) |
                     (avr->cycle < eeprom->armed_until ? EEMPE : 0));
}

static void begin_write(Eeprom *eeprom, uint16_t target) {
    avr_t *avr = eeprom->chip->avr;
    const uint8_t mode = avr->data[EECR] & MODE_BITS;
    eeprom->write_address = target;
    eeprom->write_ends = avr->cycle + (mode ? ONE_STEP_CYCLES : BOTH_STEPS_CYCLES);
    eeprom->armed_until = 0;
    if (!eeprom->is_worn[target]) {
        // Erasing sets every bit, and writing can only clear bits.
        const uint8_t erased = mode == WRITE_ONLY ? eeprom->bytes[target] : 0xFF;
        eeprom->bytes[target] = mode == ERASE_ONLY ? erased : erased & avr->data[EEDR];
    }
    if (eeprom->on_write) {
        eeprom->on_write(eeprom->listener, target);
    }
    avr->cycle += WRITE_HALT_CYCLES;
}

static void on_write_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *owner) {
    Eeprom *eeprom = owner;
    const uint16_t target = (uint16_t)((avr->data[EEARH] << 8 | avr->data[EEARL]) % EEPROM_SIZE);
    const bool starts_write = (value & EEPE) && avr->cycle < eeprom->armed_until;
    const uint8_t mode = (eeprom_is_busy(eeprom) ? avr->data[address] : value) & MODE_BITS;
    avr->data[address] = (value & EERIE) | mode;
    if ((starts_write || (value & EERE)) && eeprom_is_busy(eeprom)) {
        eeprom->chip->fault = FAULT_EEPROM_BUSY;
    } else if (starts_write) {
        begin_write(eeprom, target);
    } else if (value & EERE) {
        avr->data[EEDR] = eeprom->bytes[target];
        avr->cycle += READ_HALT_CYCLES;
    } else if (value & EEMPE) {
        eeprom->armed_until = avr->cycle + ARMED_CYCLES;
    }
    const avr_cycle_count_t next = on_ready(avr, avr->cycle, eeprom);
    if (next) {
        avr_cycle_timer_register(avr, next - avr->cycle, on_ready, eeprom);
    }
}

void eeprom_attach(Eeprom *eeprom, Chip *chip) {
    *eeprom = (Eeprom){.chip = chip, .vectors = (avr_eeprom_t *)chip_module(chip, "eeprom", NULL)};
    memset(eeprom->bytes, 0xFF, sizeof eeprom->bytes);
    chip_take_register(chip, EECR, on_read_control, on_write_control, eeprom);
}

void eeprom_cut_power(Eeprom *eeprom) {
    if (!eeprom_is_busy(eeprom)) {
        return;
    }
    if (!eeprom->is_worn[eeprom->write_address]) {
        eeprom->bytes[eeprom->write_address] = chip_junk(eeprom->chip);
    }
    eeprom->write_ends = eeprom->chip->avr->cycle;
}
