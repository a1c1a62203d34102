// The chip's registers and its three memories, as avr-gdb numbers them.
#pragma once

#include "../uno.h"

// Flash is at 0.
enum { GDB_RAM = 0x800000, GDB_EEPROM = 0x810000 };
// r0 to r31, SREG, two bytes of SP and four of PC, the low one first.
enum { GDB_SREG = 32, GDB_SP = 33, GDB_PC = 35, GDB_REGISTER_BYTES = 39 };

// Both are false where there is no memory. Reading changes nothing.
bool gdb_memory_read(Uno *uno, uint32_t address, uint8_t *byte);
bool gdb_memory_write(Uno *uno, uint32_t address, uint8_t byte);

void gdb_memory_read_registers(const Uno *uno, uint8_t bytes[GDB_REGISTER_BYTES]);
void gdb_memory_write_registers(Uno *uno, const uint8_t bytes[GDB_REGISTER_BYTES]);

// Where the next instruction will load or store, as gdb numbers it; 0 if it does neither.
uint32_t gdb_memory_next_access(const Uno *uno, bool *is_store);
