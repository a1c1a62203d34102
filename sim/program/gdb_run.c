// Lets the chip run as gdb asks, and halts it where gdb wants it.
#include "gdb_run.h"

#include <simavr/sim_core.h>

#include "gdb_calls.h"

enum { LONGEST_CALL_INSTRUCTIONS = 20000000, SLEEP_OPCODE = 0x9588 };

static Uno *board;
static Stop stop;
static avr_flashaddr_t halted_at;
// A step ends once the chip is awake and in no deeper interrupt than it began in. Interrupts thus
// run on time, and yet `next` does not land in one.
static bool is_stepping;
static uint8_t step_depth;

static void watched_step(Chip *chip) {
    avr_t *avr = chip->avr;
    if (avr->state == cpu_Running && gdb_points_break_at(avr->pc)) {
        gdb_run_halt(STOP_TRAP);
        return;
    }
    const uint8_t depth = avr->interrupts.running_ptr;
    const Point *hit = gdb_points_step(board);
    if (hit) {
        stop.watchpoint = *hit;
        is_stepping = true;
        step_depth = depth;
    }
    if (chip->fault == FAULT_CRASH && avr->pc == CALL_RETURNS_TO && gdb_points_break_at(avr->pc)) {
        chip->fault = FAULT_NONE;
    }
    const bool is_back = avr->state == cpu_Running && avr->interrupts.running_ptr <= step_depth;
    if (is_stepping && is_back) {
        gdb_run_halt(STOP_TRAP);
    }
}

void gdb_run_attach(Uno *uno) {
    board = uno;
    uno->chip.watched_step = watched_step;
    gdb_run_halt(STOP_TRAP);
}

static void let_go(void) {
    if (stop.fault != FAULT_NONE) {
        board->chip.fault = stop.fault;
    }
    board->chip.is_halted = false;
    stop = (Stop){.signal = STOP_NONE};
}

void gdb_run_detach(void) {
    gdb_points_remove_all();
    gdb_calls_finish_without_gdb(board);
    let_go();
}

void gdb_run_halt(StopSignal signal) {
    Chip *chip = &board->chip;
    stop.signal = chip->fault == FAULT_NONE ? signal : STOP_FAULT;
    stop.fault = chip->fault;
    chip->fault = FAULT_NONE;
    chip->is_halted = true;
    halted_at = chip->avr->pc;
    gdb_calls_note_halt(board);
}

// Simulated time stands still during a call from gdb, so that looking changes nothing. A function
// that has to wait, or that meets a breakpoint, goes on with the clock running.
static void call_function(void) {
    avr_t *avr = board->chip.avr;
    const avr_cycle_count_t cycle = avr->cycle;
    const int state = avr->state;
    const int8_t interrupt_state = avr->interrupt_state;
    const bool had_pending = avr_has_pending_interrupts(avr);
    avr->state = cpu_Running;
    for (uint32_t count = 0; count < LONGEST_CALL_INSTRUCTIONS && !gdb_points_break_at(avr->pc) &&
                             board->chip.fault == FAULT_NONE;
         count++) {
        if (chip_word_at(avr->flash + avr->pc) == SLEEP_OPCODE) {
            return;
        }
        avr->pc = avr_run_one(avr);
        avr->cycle = cycle;
    }
    if (avr->pc == CALL_RETURNS_TO && board->chip.fault == FAULT_NONE) {
        if (had_pending || !avr_has_pending_interrupts(avr)) { // else it has raised one
            avr->state = state;
            avr->interrupt_state = interrupt_state;
        }
        stop.signal = STOP_TRAP;
        board->chip.is_halted = true;
    }
}

void gdb_run_resume(bool is_one_step) {
    avr_t *avr = board->chip.avr;
    const bool has_jumped = avr->pc != halted_at;
    is_stepping = is_one_step;
    step_depth = avr->interrupts.running_ptr;
    const bool is_call = has_jumped && !is_one_step && gdb_points_break_at(CALL_RETURNS_TO);
    gdb_calls_note_resume(board, is_call);
    if (is_call) {
        stop = (Stop){.signal = STOP_NONE, .fault = stop.fault};
        board->chip.is_halted = false;
        call_function();
        return;
    }
    if (has_jumped && avr->state == cpu_Sleeping) {
        avr->state = cpu_Running;
    }
    let_go();
}

void gdb_run_reset(void) {
    uno_reset(board);
    gdb_run_halt(STOP_TRAP);
}

Stop gdb_run_stop(void) {
    return stop;
}
