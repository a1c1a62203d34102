// The chip's EEPROM: its modes, writes torn by a power cut, and worn cells.
#pragma once

#include <simavr/avr_eeprom.h>

#include "chip.h"

enum { EEPROM_SIZE = 1024 };

typedef struct {
    Chip *chip;
    avr_eeprom_t *vectors;
    uint8_t bytes[EEPROM_SIZE];
    bool is_worn[EEPROM_SIZE]; // such a cell keeps its value. Only a test wears one out
    uint16_t write_address;
    uint64_t write_ends, armed_until;
    void (*on_write)(void *listener, uint16_t address); // may be NULL
    void *listener;
} Eeprom;

void eeprom_attach(Eeprom *eeprom, Chip *chip);
bool eeprom_is_busy(const Eeprom *eeprom);
// Leaves junk in the byte that is being written, if any.
void eeprom_cut_power(Eeprom *eeprom);
