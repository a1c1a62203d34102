// Remembers the functions that gdb has called, so that they can return after gdb has left.
#include "gdb_calls.h"

#include <simavr/sim_core.h>

#include "gdb_memory.h"

typedef struct {
    uint8_t bytes[GDB_REGISTER_BYTES];
} Registers;

// Each call puts two bytes on the chip's stack, so there cannot be more.
enum { MOST_CALLS = CHIP_RAM_END / 2 };

static Uno *board;
static Registers at_last_halt;
static Registers before_call[MOST_CALLS]; // the innermost call last
static size_t call_count;

// A call is over once the stack is back at the height that it had before.
static void forget_finished_calls(const Uno *uno) {
    const uint16_t stack = chip_word_at(uno->chip.avr->data + R_SPL);
    while (call_count > 0 && stack >= chip_word_at(before_call[call_count - 1].bytes + GDB_SP)) {
        call_count--;
    }
}

void gdb_calls_note_halt(const Uno *uno) {
    gdb_memory_read_registers(uno, at_last_halt.bytes);
}

void gdb_calls_note_resume(const Uno *uno, bool is_call) {
    forget_finished_calls(uno);
    if (is_call && call_count < MOST_CALLS) {
        before_call[call_count++] = at_last_halt;
    }
}

// Does what gdb would have done at the return: it puts the registers back.
static void step_in_call(Chip *chip) {
    chip_step(chip);
    if (chip->fault == FAULT_CRASH && chip->avr->pc == CALL_RETURNS_TO) {
        chip->fault = FAULT_NONE;
        gdb_memory_write_registers(board, before_call[--call_count].bytes);
    }
    if (call_count == 0) {
        chip->watched_step = NULL;
    }
}

void gdb_calls_finish_without_gdb(Uno *uno) {
    board = uno;
    forget_finished_calls(uno);
    uno->chip.watched_step = call_count > 0 ? step_in_call : NULL;
}
