// Makes up a random program, a statement at a time, which uses any timer register at any time.
#pragma once

#include "plain.h"

typedef enum {
    ACCESS_READ,
    ACCESS_WRITE,
    ACCESS_SBI,
    ACCESS_CBI,
    ACCESS_SEI,
    ACCESS_CLI
} AccessKind;

typedef struct {
    AccessKind kind;
    uint8_t address;
    uint8_t byte; // for sbi and cbi, the bit's number
} Access;

// One access, or the two of a 16-bit register.
typedef struct {
    uint32_t cycles_before;
    uint8_t timer;
    uint8_t count;
    Access accesses[2];
} Statement;

// It looks at the timers only to choose values near their counts, where things happen.
Statement program_next(const Plain *plain);
