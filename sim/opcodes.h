// Tells what an access to a register is for, from the instructions around it.
#pragma once

#include "chip.h"

// For a read that is under way: the one bit that its instruction names, or else all of them.
uint8_t opcodes_bits_used(const Chip *chip);
// For a read that is under way: whether it is the start of `REGISTER |= bits` or `&= bits`.
bool opcodes_writes_back(const Chip *chip, avr_io_addr_t address);
// For a write to a register where a one acts and a zero does not: the ones that it really has.
// Datasheet, "I/O Memory": sbi and cbi touch only their own bit.
uint8_t opcodes_ones_written(const Chip *chip, avr_io_addr_t address, uint8_t value);
