// Tells what an access to a register is for, from the instructions around it.
// The "AVR Instruction Set Manual" gives the bit patterns.
#include "opcodes.h"

static uint16_t opcode_after(const Chip *chip, uint8_t words) {
    return chip_word_at(chip->avr->flash + chip->avr->pc + (size_t)2 * words);
}

uint8_t opcodes_bits_used(const Chip *chip) {
    const uint16_t opcode = opcode_after(chip, 0);
    const bool names_a_bit = (opcode & 0xFC00) == 0x9800; // cbi, sbic, sbi or sbis
    return names_a_bit ? (uint8_t)(1 << (opcode & 7)) : UINT8_MAX;
}

bool opcodes_writes_back(const Chip *chip, avr_io_addr_t address) {
    const uint16_t later = opcode_after(chip, 2);
    const int port = (later >> 5 & 0x30) | (later & 0x0F);
    return (later & 0xF800) == 0xB800 && port == AVR_DATA_TO_IO(address); // out
}

// simavr runs sbi and cbi as a read and a write of the whole register.
uint8_t opcodes_ones_written(const Chip *chip, avr_io_addr_t address, uint8_t value) {
    enum { CBI = 0x9800, SBI = 0x9A00, BIT_NUMBER = 0x0007 };
    const uint16_t opcode = opcode_after(chip, 0);
    const int without_operands = (opcode & ~BIT_NUMBER) - (AVR_DATA_TO_IO(address) << 3);
    if (without_operands == SBI) {
        return (uint8_t)(1 << (opcode & BIT_NUMBER));
    }
    return without_operands == CBI ? 0 : value;
}
