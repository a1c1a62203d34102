// Prints random programs and what they read on the virtual Uno, for avr8js to be held against.
// It leaves out each statement that avr8js is known to get wrong.
// A line is one program: a JSON list of [cycle, "read" or "write", address, byte].
#include "../support/check.h"
#include "lockstep.h"

enum { PROGRAMS = 200, STATEMENTS = 600, SLOWEST_TICK = 1024 };

// One timer before and after a statement.
typedef struct {
    Statement statement;
    Access last;
    TimerAddresses at;
    PlainTimer before, after;
    PlainMode mode_before, mode_after;
} Change;

static bool is_running(const PlainTimer *timer) {
    return timer->tccrb & 7;
}

static bool has_just_reached_a_limit(const PlainTimer *timer, PlainMode mode) {
    return is_running(timer) && (timer->tcnt == timer->ocra || timer->tcnt == timer->ocrb ||
                                 timer->tcnt == mode.top || timer->tcnt == 0);
}

static bool is_past_top(const PlainTimer *timer, PlainMode mode) {
    const uint16_t next_top = mode.top_is_ocra ? timer->ocra_buffer : mode.top;
    return is_running(timer) &&
           (timer->tcnt > mode.top || timer->ocra > mode.top || timer->ocrb > mode.top ||
            timer->ocra_buffer > next_top || timer->ocrb_buffer > next_top || next_top == 0);
}

static bool will_gain_or_lose_match_at(const PlainTimer *timer, uint16_t count) {
    return is_running(timer) && ((timer->ocra == count) != (timer->ocra_buffer == count) ||
                                 (timer->ocrb == count) != (timer->ocrb_buffer == count));
}

static bool writes(const Change *change, int address) {
    return change->last.kind == ACCESS_WRITE && change->last.address == address;
}

// Each comment has the datasheet's section, and what avr8js 0.21 does instead.
static bool avr8js_differs(const Change *change) {
    const PlainTimer *before = &change->before;
    const PlainTimer *after = &change->after;
    const uint8_t address = change->last.address;
    const bool reads_count = change->last.kind == ACCESS_READ &&
                             change->statement.accesses[0].address == change->at.tcnt;
    const bool changes_mode = change->mode_before.number != change->mode_after.number;
    const bool buffers_differ =
        before->ocra != before->ocra_buffer || before->ocrb != before->ocrb_buffer;
    // "Power Reduction Register", "Prescaler Reset", "Asynchronous Operation of Timer/Counter2": it
    // ignores them.
    return address == PRR || address == GTCCR || address == ASSR ||
           // "Register Description": its reserved and strobe bits read back as they were written.
           (change->last.kind == ACCESS_READ &&
            (address == change->at.tccra || address == change->at.tccrb ||
             address == TIMSK0 + change->statement.timer || address == TCCR1C)) ||
           // "Interrupt Flag Register": any write clears the flags that it has zeros for.
           (writes(change, TIFR0 + change->statement.timer) && change->last.byte != 0x07) ||
           // "Timer/Counter Timing Diagrams": it sets a flag, turns round and loads its buffers one
           // tick early.
           (!reads_count && (has_just_reached_a_limit(before, change->mode_before) ||
                             has_just_reached_a_limit(after, change->mode_after))) ||
           // "Fast PWM Mode": where it loads its buffers, it matches against the wrong ones of the
           // two.
           will_gain_or_lose_match_at(after, 0) ||
           will_gain_or_lose_match_at(after, change->mode_after.top) ||
           // "Clear Timer on Compare Match (CTC) Mode": it wraps a count that is past TOP at once,
           // and matches values that are past TOP.
           is_past_top(after, change->mode_after) ||
           // "Counter Unit": a write to TCNTn turns it upward, and at either end loads its buffers.
           (writes(change, change->at.tcnt) &&
            (before->goes_down || after->tcnt == 0 || after->tcnt == change->mode_after.top)) ||
           // "Output Compare Unit": it carries its direction and its old compare values into a mode
           // that has no such thing.
           (changes_mode && (before->goes_down || buffers_differ)) ||
           // "Input Capture Unit": it takes ICR1 in any mode, and never sets ICF1.
           (writes(change, change->at.icr) && !change->mode_after.top_is_icr) ||
           (address == TIFR0 + 1 && change->last.kind == ACCESS_READ && (before->tifr & ICF)) ||
           // "Accessing 16-bit Registers": only writes go through its temporary byte.
           (change->statement.timer == 1 && change->statement.count == 1 &&
            address >= change->at.tcnt && address <= change->at.ocrb + 1);
}

static Change foresee(Statement statement) {
    Plain plain = *lockstep_plain();
    const uint8_t timer = statement.timer;
    Change change = {.statement = statement, .at = ADDRESSES[timer]};
    for (uint8_t index = 0; index < statement.count; index++) {
        change.last = statement.accesses[index];
        plain_run_until(&plain,
                        plain.cycle + UINT64_C(2) * index); // a load or a store takes two cycles
        change.before = plain.timers[timer];
        change.mode_before = plain_mode(&plain, timer);
        if (change.last.kind == ACCESS_WRITE) {
            plain_write(&plain, change.last.address, change.last.byte);
        }
    }
    change.after = plain.timers[timer];
    change.mode_after = plain_mode(&plain, timer);
    return change;
}

static void perform(Access access) {
    const uint32_t cycle = (uint32_t)lockstep_plain()->cycle;
    printf("[%u,\"%s\",%u,%u],", cycle, access.kind == ACCESS_READ ? "read" : "write",
           access.address, lockstep_perform(access));
}

static void print_program(void) {
    lockstep_begin();
    putchar('[');
    for (uint32_t count = 0; count < STATEMENTS; count++) {
        Statement statement = program_next(lockstep_plain());
        Access *first = &statement.accesses[0];
        lockstep_wait(statement.cycles_before % (2 * SLOWEST_TICK));
        // "Internal Clock Source": its prescaler starts afresh at each write to TCCRnB, so that
        // write waits for the chip's to do so.
        if (first->address == ADDRESSES[statement.timer].tccrb) {
            lockstep_wait(SLOWEST_TICK - lockstep_plain()->cycle % SLOWEST_TICK);
        }
        if (first->address == TIFR0 + statement.timer && random_below(2)) {
            first->byte = 0x07;
        }
        const Change change = foresee(statement);
        for (uint8_t index = 0; index < statement.count; index++) {
            if (first->kind <= ACCESS_WRITE && !avr8js_differs(&change)) {
                perform(statement.accesses[index]);
            }
        }
    }
    puts("null]");
}

int main(void) {
    setenv("CMOCKA_TEST_ABORT", "1", true); // outside a test, cmocka is silent otherwise
    for (uint32_t count = 0; count < PROGRAMS; count++) {
        print_program();
    }
    return EXIT_SUCCESS;
}
