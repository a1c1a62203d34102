// simavr's ATmega328P, mended where it differs from the chip, and watched for faults.
#include "chip.h"

#include <err.h>
#include <simavr/sim_core.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    SMCR = 0x53,
    SE = 0x01,
    SLEEP_MODE_BITS = 0x0E,
    IDLE_ENABLED = 0x01,
    POWER_DOWN_ENABLED = 0x05
};
enum { EIFR = 0x3C, TWAR = 0xBA, TWDR = 0xBB };
enum { INTERRUPT_ENTRY_CYCLES = 4, WAKE_UP_CYCLES = 4 };

static Chip *chip_of(avr_t *avr) {
    return avr->custom.data;
}

// simavr reports an invalid opcode only to its log.
static void on_log(avr_t *avr, const int level, const char *format, va_list arguments) {
    (void)format;
    (void)arguments;
    if (avr && level == LOG_ERROR) {
        chip_of(avr)->fault = FAULT_CRASH;
    }
}

// For a sleep that is neither idle nor power-down. "SMCR - Sleep Mode Control Register".
static void refuse_sleep(Chip *chip) {
    static const char *const MESSAGES[] = {
        [1] = CHIP_NOT_MODELLED("the sleep mode ADC noise reduction"),
        [3] = CHIP_NOT_MODELLED("the sleep mode power-save"),
        [4] = CHIP_NOT_MODELLED("a reserved sleep mode"),
        [5] = CHIP_NOT_MODELLED("a reserved sleep mode"),
        [6] = CHIP_NOT_MODELLED("the sleep mode standby"),
        [7] = CHIP_NOT_MODELLED("the sleep mode extended standby"),
    };
    const uint8_t control = chip->avr->data[SMCR];
    chip->fault = control & SE ? FAULT_NOT_MODELLED : FAULT_SLEEP_NOT_ENABLED;
    chip->not_modelled = MESSAGES[(control & SLEEP_MODE_BITS) >> 1];
}

// The upper half of SMCR does not exist, and simavr would store it.
static void on_write_sleep_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *owner) {
    (void)owner;
    avr->data[address] = value & (SLEEP_MODE_BITS | SE);
}

// simavr would sleep in real time here, and it ignores the sleep mode.
static void on_sleep(avr_t *avr, avr_cycle_count_t cycles) {
    Chip *chip = chip_of(avr);
    if (avr->data[SMCR] == POWER_DOWN_ENABLED) {
        chip->clock = CLOCK_STOPPING;
        avr->cycle -= cycles + 1; // simavr is about to skip this far, to a timer that must not run
        return;
    }
    if (avr->data[SMCR] != IDLE_ENABLED) {
        refuse_sleep(chip);
    }
    chip->asleep_cycles += cycles + 1;
    chip->has_slept = true;
}

// simavr enters an interrupt in no time. It calls this at reti too, which has turned interrupts on.
static void on_interrupt(avr_irq_t *irq, uint32_t vector, void *owner) {
    (void)irq;
    (void)vector;
    Chip *chip = owner;
    if (!chip->avr->sreg[S_I]) {
        chip->avr->cycle += INTERRUPT_ENTRY_CYCLES + (chip->has_slept ? WAKE_UP_CYCLES : 0U);
        chip->has_slept = false;
    }
}

// "MCUSR - MCU Status Register": a zero clears a flag, and a one does nothing.
static void on_write_reset_flags(avr_t *avr, avr_io_addr_t address, uint8_t value, void *owner) {
    (void)owner;
    avr->data[address] &= value;
}

// A one clears a flag of INT0 or INT1, and simavr would store it.
static void on_write_int_flags(avr_t *avr, avr_io_addr_t address, uint8_t value, void *owner) {
    (void)owner;
    avr->data[address] &= (uint8_t)~value;
}

// simavr follows a wild 16-bit address even as it reports it, so let each lead somewhere harmless.
static uint8_t *widen(uint8_t *memory, uint8_t fill) {
    enum { SIZE = 0x20004 };
    free(memory);
    memory = malloc(SIZE);
    if (!memory) {
        err(EXIT_FAILURE, "memory for the chip");
    }
    return memset(memory, fill, SIZE);
}

void chip_open(Chip *chip) {
    avr_global_logger_set(on_log);
    avr_t *avr = avr_make_mcu_by_name("atmega328p");
    *chip = (Chip){.avr = avr, .lowest_stack = CHIP_RAM_END};
    avr->custom.data = chip;
    avr_init(avr);
    avr->frequency = CHIP_HZ;
    avr->sleep = on_sleep;
    avr->data = widen(avr->data, 0);
    avr->flash = widen(avr->flash, 0xFF);
    chip_take_register(chip, CHIP_MCUSR, NULL, on_write_reset_flags, NULL);
    chip_take_register(chip, SMCR, NULL, on_write_sleep_control, NULL);
    chip_take_register(chip, EIFR, NULL, on_write_int_flags, NULL);
    avr_irq_register_notify(avr->interrupts.irq + AVR_INT_IRQ_RUNNING, on_interrupt, chip);
}

void chip_close(Chip *chip) {
    avr_terminate(chip->avr);
    free(chip->avr);
}

void chip_reset(Chip *chip, ResetCause cause) {
    const uint8_t earlier_causes = cause == RESET_BY_POWER ? 0 : chip->avr->data[CHIP_MCUSR];
    avr_reset(chip->avr);
    chip->avr->data[CHIP_MCUSR] = (uint8_t)(earlier_causes | cause);
    chip->avr->data[TWAR] = 0xFE; // simavr clears these two
    chip->avr->data[TWDR] = 0xFF;
    chip->fault = cause == RESET_BY_WATCHDOG ? FAULT_WATCHDOG : FAULT_NONE;
    chip->clock = CLOCK_RUNNING;
}

// A prologue writes the high byte and then the low one, with at most one instruction between.
static bool is_writing_stack_pointer(const avr_t *avr) {
    enum { OUT_SPL = 0xBE0D, REGISTER_BITS = 0x01F0 };
    const uint8_t *next = avr->flash + avr->pc;
    return (chip_word_at(next) & ~REGISTER_BITS) == OUT_SPL ||
           (chip_word_at(next + 2) & ~REGISTER_BITS) == OUT_SPL;
}

// What simavr's own step does, without its calls for an instruction after which nothing is due.
static inline void run_one(avr_t *avr) {
    if (avr->state != cpu_Running || avr->interrupt_state) {
        avr->run(avr);
    } else {
        avr->pc = avr_run_one(avr);
        const avr_cycle_timer_slot_t *event = avr->cycle_timers.timer;
        if (event && event->when <= avr->cycle) {
            avr_cycle_timer_process(avr);
        }
        if (!avr->interrupt_state) {
            return;
        }
        avr_service_interrupts(avr);
    }
    // After sei or reti simavr runs two instructions before an interrupt; the chip runs one.
    if (avr->interrupt_state > 0 && avr->state == cpu_Running) {
        avr_service_interrupts(avr);
    }
}

// simavr's own tests end like this without enabling sleep, so that bit is not asked for.
bool chip_sleeps_for_ever(const Chip *chip) {
    return chip->avr->state == cpu_Done && (chip->avr->data[SMCR] & SLEEP_MODE_BITS) == 0;
}

// simavr is done at a sleep with interrupts off. In idle mode, time goes on for the rest of the
// chip.
static void note_end(Chip *chip) {
    avr_t *avr = chip->avr;
    const avr_cycle_timer_slot_t *event = avr->cycle_timers.timer;
    if (chip_sleeps_for_ever(chip)) {
        avr->cycle = MAX(avr->cycle + 1, event ? event->when : 0);
    } else if (avr->state == cpu_Done && avr->data[SMCR] == POWER_DOWN_ENABLED) {
        chip->fault = FAULT_DOWN_FOR_EVER;
    } else if (avr->state == cpu_Done) {
        refuse_sleep(chip);
    } else if (chip->fault == FAULT_NONE) {
        chip->fault = FAULT_CRASH;
    }
}

__attribute__((always_inline)) static inline void step(Chip *chip) {
    avr_t *avr = chip->avr;
    const avr_flashaddr_t before = avr->pc;
    run_one(avr);
    const uint16_t stack = chip_word_at(avr->data + R_SPL);
    if (stack < chip->lowest_stack && !is_writing_stack_pointer(avr)) {
        chip->lowest_stack = stack;
        if (stack < CHIP_RAM_START - 1) {
            chip->fault = FAULT_STACK;
        }
    }
    if (avr->state >= cpu_Done || (avr->pc == avr->reset_pc && before != avr->reset_pc)) {
        note_end(chip);
    }
}

void chip_step(Chip *chip) {
    step(chip);
}

// A sleep lasts until the next timer. This one stays due, so that a sleep which begins in the run's
// very last step does not carry the run past its end.
static avr_cycle_count_t end_sleep(avr_t *avr, avr_cycle_count_t when, void *owner) {
    (void)when;
    (void)owner;
    return avr->cycle + 1;
}

static inline bool may_run(const Chip *chip, uint64_t until) {
    return chip->avr->cycle < until && chip->fault == FAULT_NONE && chip->clock == CLOCK_RUNNING;
}

void chip_run_until(Chip *chip, uint64_t cycle) {
    if (cycle > chip->avr->cycle) {
        avr_cycle_timer_register(chip->avr, cycle - chip->avr->cycle, end_sleep, NULL);
    }
    while (chip->watched_step && may_run(chip, cycle) && !chip->is_halted) {
        chip->watched_step(chip);
    }
    if (!chip->watched_step) {
        while (may_run(chip, cycle)) {
            step(chip);
        }
    }
    avr_cycle_timer_cancel(chip->avr, end_sleep, NULL);
}

uint8_t chip_junk(Chip *chip) {
    return (uint8_t)rand_r(&chip->junk_seed);
}

RegisterHandlers chip_take_register(Chip *chip, avr_io_addr_t address, avr_io_read_t on_read,
                                    avr_io_write_t on_write, void *owner) {
    __typeof__(*chip->avr->io) *io = &chip->avr->io[AVR_DATA_TO_IO(address)];
    const RegisterHandlers before = {io->r.c, io->w.c, io->r.param, io->w.param};
    io->r.c = on_read;
    io->r.param = owner;
    io->w.c = on_write;
    io->w.param = owner;
    return before;
}

uint8_t chip_read_through(Chip *chip, const RegisterHandlers *handlers, avr_io_addr_t address) {
    return handlers->on_read ? handlers->on_read(chip->avr, address, handlers->reader)
                             : chip->avr->data[address];
}

void chip_write_through(Chip *chip, const RegisterHandlers *handlers, avr_io_addr_t address,
                        uint8_t value) {
    if (handlers->on_write) {
        handlers->on_write(chip->avr, address, value, handlers->writer);
    } else {
        chip->avr->data[address] = value;
    }
}

avr_io_t *chip_module(const Chip *chip, const char *kind, const avr_io_t *after) {
    avr_io_t *module = after ? after->next : chip->avr->io_port;
    while (module && strcmp(module->kind, kind) != 0) {
        module = module->next;
    }
    return module;
}

// simavr would leave it in its queue, where it delays others and can use up all the room.
static void withdraw_interrupt(avr_t *avr, avr_int_vector_t *vector) {
    avr_int_pending_t *queue = &avr->interrupts.pending;
    const uint16_t end = queue->write;
    queue->write = queue->read;
    for (uint16_t at = queue->read; at != end; at = (at + 1U) % avr_int_pending_fifo_size) {
        if (queue->buffer[at] != vector) {
            queue->buffer[queue->write] = queue->buffer[at];
            queue->write = (queue->write + 1U) % avr_int_pending_fifo_size;
        }
    }
    vector->pending = false;
}

void chip_set_interrupt(const Chip *chip, avr_int_vector_t *vector, bool is_wanted) {
    if (is_wanted) {
        avr_raise_interrupt(chip->avr, vector);
    } else if (vector->pending) {
        withdraw_interrupt(chip->avr, vector);
    }
}

const char *chip_fault_text(const Chip *chip, Fault fault) {
    static const char *const TEXTS[] = {
        [FAULT_NONE] = "no fault",
        [FAULT_CRASH] = "the image crashed",
        [FAULT_STACK] = "the image ran out of RAM for its stack",
        [FAULT_WATCHDOG] = "the watchdog reset the board",
        [FAULT_SLEEP_NOT_ENABLED] = "the image calls sleep_cpu() without sleep_enable()",
        [FAULT_SERIAL_FORMAT] = "the image's serial port is not set to 8N1",
        [FAULT_SERIAL_SPEED] = "the image's serial port is not set to the speed of the far end",
        [FAULT_SERIAL_SPEED_CHANGE] = "the image changed its serial speed in the middle of a byte",
        [FAULT_EEPROM_BUSY] = "the image used the EEPROM during a write",
        [FAULT_SHORT] = "a key shorted two outputs",
        [FAULT_KEEPS_PRINTING] =
            "the image kept printing for a minute, and a script needs a pause; run it in a terminal, or with --seconds",
        [FAULT_KEEPS_SAVING] =
            "the image kept writing its EEPROM for a minute, and a script needs a pause; run it in a terminal, or with --seconds",
        [FAULT_DOWN_WITH_WATCHDOG] = "the image powered down with the watchdog set to reset it",
        [FAULT_DOWN_WHILE_WRITING] = "the image powered down during an EEPROM write",
        [FAULT_DOWN_WHILE_SENDING] = "the image powered down with a byte still to send",
        [FAULT_DOWN_FOR_EVER] = "the image powered down with no way to wake",
        [FAULT_HALTED] = "the image halted: it sleeps with interrupts off, and takes no more input",
    };
    return fault == FAULT_NOT_MODELLED ? chip->not_modelled : TEXTS[fault];
}
