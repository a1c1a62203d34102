// The chip's EEPROM, with its true write time and with writes that a power cut can tear.
#pragma once

#include "chip.h"

enum { EEPROM_SIZE = 1024, EEPROM_WRITE_CYCLES = 52800 }; // 3.3 ms

typedef struct {
    Chip *chip;
    uint8_t bytes[EEPROM_SIZE];
    uint32_t write_count;
    uint16_t write_address;
    uint64_t write_ends, armed_until;
} Eeprom;

void eeprom_attach(Eeprom *eeprom, Chip *chip);
bool eeprom_is_busy(const Eeprom *eeprom);
// Leaves junk in the byte that is being written, if any.
void eeprom_cut_power(Eeprom *eeprom);
