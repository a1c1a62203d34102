// The chip's EEPROM, with its true write time and with writes that a power cut can tear.
// It replaces simavr's, which writes in no time.
#include "eeprom.h"

#include <string.h>

enum { EECR = 0x3F, EEDR = 0x40, EEARL = 0x41, EEARH = 0x42 };
enum { EERE = 0x01, EEPE = 0x02, EEMPE = 0x04 };
enum { ARMED_CYCLES = 4, READ_HALT_CYCLES = 4, WRITE_HALT_CYCLES = 2 };

bool eeprom_is_busy(const Eeprom *eeprom) {
    return eeprom->chip->avr->cycle < eeprom->write_ends;
}

static uint8_t on_read_control(avr_t *avr, avr_io_addr_t address, void *owner) {
    (void)address;
    const Eeprom *eeprom = owner;
    return (uint8_t)((eeprom_is_busy(eeprom) ? EEPE : 0) |
                     (avr->cycle < eeprom->armed_until ? EEMPE : 0));
}

static void on_write_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *owner) {
    (void)address;
    Eeprom *eeprom = owner;
    const uint16_t target = (uint16_t)((avr->data[EEARH] << 8 | avr->data[EEARL]) % EEPROM_SIZE);
    if ((value & (EERE | EEPE)) && eeprom_is_busy(eeprom)) {
        eeprom->chip->fault = FAULT_EEPROM_BUSY;
    } else if ((value & EEPE) && avr->cycle < eeprom->armed_until) {
        eeprom->bytes[target] = avr->data[EEDR];
        eeprom->write_address = target;
        eeprom->write_ends = avr->cycle + EEPROM_WRITE_CYCLES;
        eeprom->write_count++;
        avr->cycle += WRITE_HALT_CYCLES;
    } else if (value & EERE) {
        avr->data[EEDR] = eeprom->bytes[target];
        avr->cycle += READ_HALT_CYCLES;
    } else if (value & EEMPE) {
        eeprom->armed_until = avr->cycle + ARMED_CYCLES;
    }
}

void eeprom_attach(Eeprom *eeprom, Chip *chip) {
    *eeprom = (Eeprom){.chip = chip};
    memset(eeprom->bytes, 0xFF, sizeof eeprom->bytes);
    chip_take_register(chip, EECR, on_read_control, on_write_control, eeprom);
}

void eeprom_cut_power(Eeprom *eeprom) {
    if (eeprom_is_busy(eeprom)) {
        eeprom->bytes[eeprom->write_address] = chip_junk(eeprom->chip);
        eeprom->write_ends = eeprom->chip->avr->cycle;
    }
}
