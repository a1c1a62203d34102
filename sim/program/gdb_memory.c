// The chip's registers and its three memories, as avr-gdb numbers them.
#include "gdb_memory.h"

#include <simavr/sim_core.h>
#include <string.h>

enum { PINB = 0x23, PINC = 0x26, PIND = 0x29, FIRST_IO = 0x20 };

// simavr keeps each of the flags apart.
static uint8_t status_of(const avr_t *avr) {
    uint8_t status = 0;
    for (uint8_t flag = 0; flag < 8; flag++) {
        status |= (uint8_t)((avr->sreg[flag] != 0) << flag);
    }
    return status;
}

static void set_status(avr_t *avr, uint8_t status) {
    for (uint8_t flag = 0; flag < 8; flag++) {
        if ((status ^ status_of(avr)) >> flag & 1) {
            avr_sreg_set(avr, flag, status >> flag & 1);
        }
    }
}

// To read some registers is to change them, so only the pins are asked for their levels.
static uint8_t read_data(Uno *uno, uint16_t address) {
    avr_t *avr = uno->chip.avr;
    if (address < CHIP_RAM_START) {
        timers_show_registers(&uno->timers);
    }
    if (address == PINB || address == PINC || address == PIND) {
        const size_t index = AVR_DATA_TO_IO(address);
        return avr->io[index].r.c(avr, address, avr->io[index].r.param);
    }
    return address == R_SREG ? status_of(avr) : avr->data[address];
}

static void write_data(avr_t *avr, uint16_t address, uint8_t byte) {
    const size_t index = AVR_DATA_TO_IO(address);
    if (address == R_SREG) {
        set_status(avr, byte);
    } else if (address >= FIRST_IO && address < CHIP_RAM_START && avr->io[index].w.c) {
        avr->io[index].w.c(avr, address, byte, avr->io[index].w.param);
    } else {
        avr->data[address] = byte;
    }
}

static bool is_within(uint32_t address, uint32_t start, uint32_t size) {
    return address >= start && address - start < size;
}

bool gdb_memory_read(Uno *uno, uint32_t address, uint8_t *byte) {
    if (address < CHIP_FLASH_SIZE) {
        *byte = uno->chip.avr->flash[address];
    } else if (is_within(address, GDB_RAM, CHIP_RAM_END + 1)) {
        *byte = read_data(uno, (uint16_t)address);
    } else if (is_within(address, GDB_EEPROM, EEPROM_SIZE)) {
        *byte = uno->eeprom.bytes[address - GDB_EEPROM];
    } else {
        return false;
    }
    return true;
}

bool gdb_memory_write(Uno *uno, uint32_t address, uint8_t byte) {
    if (address < CHIP_FLASH_SIZE) {
        uno->chip.avr->flash[address] = byte;
    } else if (is_within(address, GDB_RAM, CHIP_RAM_END + 1)) {
        write_data(uno->chip.avr, (uint16_t)address, byte);
    } else if (is_within(address, GDB_EEPROM, EEPROM_SIZE)) {
        uno->eeprom.bytes[address - GDB_EEPROM] = byte;
        if (uno->eeprom.on_write) {
            uno->eeprom.on_write(uno->eeprom.listener, (uint16_t)address);
        }
    } else {
        return false;
    }
    return true;
}

void gdb_memory_read_registers(const Uno *uno, uint8_t bytes[GDB_REGISTER_BYTES]) {
    const avr_t *avr = uno->chip.avr;
    memcpy(bytes, avr->data, GDB_SREG);
    bytes[GDB_SREG] = status_of(avr);
    memcpy(bytes + GDB_SP, avr->data + R_SPL, 2);
    for (uint8_t index = 0; index < 4; index++) {
        bytes[GDB_PC + index] = (uint8_t)(avr->pc >> 8 * index);
    }
}

void gdb_memory_write_registers(Uno *uno, const uint8_t bytes[GDB_REGISTER_BYTES]) {
    avr_t *avr = uno->chip.avr;
    memcpy(avr->data, bytes, GDB_SREG);
    set_status(avr, bytes[GDB_SREG]);
    memcpy(avr->data + R_SPL, bytes + GDB_SP, 2);
    avr->pc = chip_word_at(bytes + GDB_PC);
}

// The opcodes are those of the AVR Instruction Set Manual. In each, bit 9 makes a load a store.
//   10q0 qq_d dddd yqqq   ldd, std: Y or Z, plus q
//   1001 00_d dddd 0000   lds, sts: the address follows
//   1001 00_d dddd ppmm   ld, st: p is Z, lpm, Y or X; m is as it is, then up, or down first
uint32_t gdb_memory_next_access(const Uno *uno, bool *is_store) {
    static const uint8_t POINTERS[] = {R_ZL, 0, R_YL, R_XL};
    const avr_t *avr = uno->chip.avr;
    const uint16_t opcode = chip_word_at(avr->flash + avr->pc);
    *is_store = opcode >> 9 & 1;
    if ((opcode & 0xD000) == 0x8000) {
        const int offset = (opcode >> 8 & 0x20) | (opcode >> 7 & 0x18) | (opcode & 0x07);
        return GDB_RAM +
               (uint16_t)(chip_word_at(avr->data + (opcode & 0x08 ? R_YL : R_ZL)) + offset);
    }
    const uint8_t pointer = POINTERS[opcode >> 2 & 3];
    const uint8_t mode = opcode & 3;
    if ((opcode & 0xFC00) != 0x9000 || !pointer || mode == 3) { // 3 is push or pop
        return 0;
    }
    if (pointer == R_ZL && mode == 0) {
        return GDB_RAM + chip_word_at(avr->flash + avr->pc + 2);
    }
    return GDB_RAM + (uint16_t)(chip_word_at(avr->data + pointer) - (mode == 2));
}
