// Runs a program on the virtual Uno and on the plain timers side by side. Every value that it
// reads, every interrupt that it takes and every pin must be the same, at the same instruction.
#include "lockstep.h"

#include "../image/rig.h"

// From the AVR Instruction Set Manual. The loads and stores are of r16.
enum { NOP = 0x0000, LDS = 0x9100, STS = 0x9300, CBI = 0x9800, SBI = 0x9A00, R16 = 16 };
enum { SEI = 0x9478, CLI = 0x94F8, RETI = 0x9518 };
enum { START = 0x100, VECTOR_SIZE = 4, ENTRY_CYCLES = 4, DDRB = 0x24, DDRD = 0x2A };

static Uno uno;
static Plain plain;
static uint64_t reset_at;
static uint32_t interrupts[START / VECTOR_SIZE];

void lockstep_begin(void) {
    if (!uno.chip.avr) {
        assert_null(
            uno_open(&uno, rig_image_path())); // each instruction is written as it is needed
    }
    uno_reset(&uno);
    uno.chip.avr->data[DDRB] = uno.chip.avr->data[DDRD] = 0xFF;
    reset_at = uno_cycle(&uno);
    plain = (Plain){0};
}

const Plain *lockstep_plain(void) {
    return &plain;
}

static void step(uint16_t opcode, uint16_t operand) {
    avr_t *avr = uno.chip.avr;
    memcpy(avr->flash + START, (uint16_t[]){opcode, operand}, 2 * sizeof(uint16_t));
    avr->pc = START;
    chip_step(&uno.chip);
    expect_fault(&uno, FAULT_NONE);
}

// An interrupt comes after an instruction that began and ended with interrupts on. Its handler
// returns at once.
static void execute(uint16_t opcode, uint16_t operand) {
    const avr_t *avr = uno.chip.avr;
    const bool can_interrupt = avr->sreg[S_I] && opcode != CLI;
    step(opcode, operand);
    const uint8_t vector = avr->pc < START ? (uint8_t)(avr->pc / VECTOR_SIZE) : 0;
    plain_run_until(&plain, avr->cycle - reset_at - (vector ? ENTRY_CYCLES : 0));
    assert_int_equal(uno.circuit.high, plain_high_pins(&plain));
    assert_int_equal(vector, can_interrupt ? plain_take_interrupt(&plain) : 0);
    if (vector) {
        interrupts[vector]++;
        step(RETI, 0);
        plain_run_until(&plain, avr->cycle - reset_at);
    }
}

void lockstep_wait(uint32_t cycles) {
    for (const uint64_t end = plain.cycle + cycles; plain.cycle < end;) {
        execute(NOP, 0);
    }
}

uint8_t lockstep_perform(Access access) {
    uint8_t *r16 = &uno.chip.avr->data[R16];
    const uint16_t bit_operands = (uint16_t)(AVR_DATA_TO_IO(access.address) << 3 | access.byte);
    const uint8_t expected = access.kind == ACCESS_READ ? plain_read(&plain, access.address) : 0;
    switch (access.kind) {
    case ACCESS_READ:
        execute(LDS, access.address);
        if (*r16 != expected) {
            fail_msg("register 0x%02X is %u, not %u, at cycle %u", access.address, *r16, expected,
                     (uint32_t)plain.cycle);
        }
        break;
    case ACCESS_WRITE:
        *r16 = access.byte;
        plain_write(&plain, access.address, access.byte);
        execute(STS, access.address);
        break;
    case ACCESS_SBI:
        plain_write(&plain, access.address, (uint8_t)(1 << access.byte));
        execute(SBI | bit_operands, 0);
        break;
    case ACCESS_CBI:
        execute(CBI | bit_operands, 0);
        break;
    case ACCESS_SEI:
    case ACCESS_CLI:
        execute(access.kind == ACCESS_SEI ? SEI : CLI, 0);
        break;
    }
    return *r16;
}

uint32_t lockstep_interrupts(uint8_t vector) {
    return interrupts[vector];
}
