// Makes up a random program, a statement at a time, which uses any timer register at any time.
#include "program.h"

#include "../support/check.h"

#define ANY_OF(...) ((uint32_t[]){__VA_ARGS__})[random_below(COUNT(((uint32_t[]){__VA_ARGS__})))]

static uint16_t any_value(const Plain *plain, uint8_t number) {
    const PlainTimer *timer = &plain->timers[number];
    const uint32_t landmark =
        ANY_OF(0, timer->tcnt, timer->ocra, timer->ocrb, plain_mode(plain, number).top);
    const uint32_t spread = ANY_OF(0, 2, 40, 300, 300, 32768);
    return (uint16_t)(landmark + random_below(2 * spread + 1) - (landmark ? spread : 0));
}

// Most bytes leave the timer running, and fast enough for something to happen.
static uint8_t any_control_byte(uint8_t address, const TimerAddresses *at) {
    const uint8_t byte = (uint8_t)random_below(256);
    if (random_below(3) == 0) {
        return byte;
    }
    if (address == at->tccrb) {
        return (uint8_t)((byte & 0xF8) | (1 + random_below(2)));
    }
    return address == PRR || address == ASSR || address == GTCCR ? byte & 0x03 : byte;
}

static void use_value(Statement *statement, const Plain *plain, AccessKind kind) {
    const TimerAddresses *at = &ADDRESSES[statement->timer];
    const uint8_t low = (uint8_t)ANY_OF(at->tcnt, at->ocra, at->ocrb, at->icr ? at->icr : at->tcnt);
    const uint16_t value = any_value(plain, statement->timer);
    const Access low_byte = {kind, low, (uint8_t)value};
    const Access high_byte = {kind, low + 1U, (uint8_t)(value >> 8)};
    if (statement->timer != 1) {
        statement->accesses[0] = low_byte;
    } else if (random_below(8) == 0) {
        statement->accesses[0] = random_below(2) ? low_byte : high_byte;
    } else { // in the order that a compiler uses
        statement->accesses[kind == ACCESS_WRITE ? 1 : 0] = low_byte;
        statement->accesses[kind == ACCESS_WRITE ? 0 : 1] = high_byte;
        statement->count = 2;
    }
}

Statement program_next(const Plain *plain) {
    Statement statement = {.timer = (uint8_t)random_below(PLAIN_TIMERS), .count = 1};
    statement.cycles_before = random_below(random_below(400) ? ANY_OF(1, 8, 100, 1200) : 140000);
    const TimerAddresses *at = &ADDRESSES[statement.timer];
    const uint8_t tifr = TIFR0 + statement.timer;
    const AccessKind kind = random_below(2) ? ACCESS_READ : ACCESS_WRITE;
    const uint32_t choice = random_below(20);
    if (choice < 8) {
        use_value(&statement, plain, kind);
    } else if (choice < 18) {
        const uint8_t shared = (uint8_t)ANY_OF(GTCCR, PRR, ASSR, TCCR1C);
        const uint8_t address =
            (uint8_t)ANY_OF(at->tccra, at->tccrb, tifr, tifr, TIMSK0 + statement.timer, shared);
        statement.accesses[0] = (Access){kind, address, any_control_byte(address, at)};
    } else {
        const AccessKind other = (AccessKind)ANY_OF(ACCESS_SBI, ACCESS_CBI, ACCESS_SEI, ACCESS_CLI);
        statement.accesses[0] = (Access){other, tifr, (uint8_t)ANY_OF(0, 1, 2, 5)};
    }
    return statement;
}
