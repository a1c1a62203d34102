// simavr's ATmega328P, mended where it differs from the chip, and watched for faults.
#pragma once

#include <simavr/sim_avr.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CHIP_HZ = 16000000, CHIP_FLASH_SIZE = 32768, CHIP_RAM_START = 0x100, CHIP_RAM_END = 0x8FF };

#define CYCLES_PER_MS UINT64_C(16000)

typedef enum {
    FAULT_NONE,
    FAULT_CRASH,
    FAULT_STACK,
    FAULT_WATCHDOG,
    FAULT_SLEEP_NOT_ENABLED,
    FAULT_SERIAL_FORMAT,
    FAULT_SERIAL_SPEED,
    FAULT_SERIAL_SPEED_CHANGE,
    FAULT_EEPROM_BUSY,
    FAULT_SHORT,
    FAULT_KEEPS_PRINTING,
    FAULT_KEEPS_SAVING,
    FAULT_DOWN_WITH_WATCHDOG,
    FAULT_DOWN_WHILE_WRITING,
    FAULT_DOWN_WHILE_SENDING,
    FAULT_DOWN_FOR_EVER,
    FAULT_HALTED,
    FAULT_NOT_MODELLED,
} Fault;

#define CHIP_NOT_MODELLED(part) "the image uses " part ", which uno-sim does not model"

// Each is its flag in MCUSR.
typedef enum { RESET_BY_POWER = 0x01, RESET_BY_PIN = 0x02, RESET_BY_WATCHDOG = 0x08 } ResetCause;
enum { CHIP_MCUSR = 0x54 };

typedef enum { CLOCK_RUNNING, CLOCK_STOPPING, CLOCK_STOPPED } Clock;

// Either may be NULL, and the register is then plain memory.
typedef struct {
    avr_io_read_t on_read;
    avr_io_write_t on_write;
    void *reader, *writer;
} RegisterHandlers;

typedef struct Chip {
    avr_t *avr;
    Fault fault;
    const char *not_modelled; // the message for FAULT_NOT_MODELLED
    Clock clock;    // a sleep in power-down mode leaves it stopping, and power.c goes on from there
    bool has_slept; // since the last interrupt
    uint64_t asleep_cycles;
    uint16_t lowest_stack;
    uint32_t junk_seed;
    bool is_halted; // by a debugger
    // May be NULL. A debugger sets it, and it is then called in place of chip_step.
    void (*watched_step)(struct Chip *chip);
} Chip;

// An instruction or a pair of registers: the chip keeps the low byte first.
static inline uint16_t chip_word_at(const uint8_t *bytes) {
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

void chip_open(Chip *chip);
void chip_close(Chip *chip);
// It cancels every cycle timer. A reset by the watchdog is a fault, and the others clear any.
void chip_reset(Chip *chip, ResetCause cause);
// Runs up to that cycle, or until a fault, the clock or a debugger stops it.
void chip_run_until(Chip *chip, uint64_t cycle);
// One instruction, or one stretch of sleep.
void chip_step(Chip *chip);
// Whether it is in idle sleep with interrupts off.
bool chip_sleeps_for_ever(const Chip *chip);

// The same junk on every run.
uint8_t chip_junk(Chip *chip);
// Replaces the handling of a register. It returns the old handlers, for the two functions below.
RegisterHandlers chip_take_register(Chip *chip, avr_io_addr_t address, avr_io_read_t on_read,
                                    avr_io_write_t on_write, void *owner);
uint8_t chip_read_through(Chip *chip, const RegisterHandlers *handlers, avr_io_addr_t address);
void chip_write_through(Chip *chip, const RegisterHandlers *handlers, avr_io_addr_t address,
                        uint8_t value);
// The next of simavr's modules of this kind, such as "uart"; the first if `after` is NULL.
avr_io_t *chip_module(const Chip *chip, const char *kind, const avr_io_t *after);
// Raises an interrupt for as long as its cause lasts.
void chip_set_interrupt(const Chip *chip, avr_int_vector_t *vector, bool is_wanted);
const char *chip_fault_text(const Chip *chip, Fault fault);
