// What a timer does at each tick of its clock, in each mode. timers.c joins it to the chip.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The flags, as they lie in TIFRn.
enum { COUNTER_TOV = 0x01, COUNTER_OCFA = 0x02, COUNTER_OCFB = 0x04, COUNTER_ICF = 0x20 };
// Reported along with the flags when a compare output changes its level. It is no bit of TIFRn.
enum { COUNTER_EDGE = 0x80 };

// The registers that hold a value of the counter's width.
typedef enum { COUNTER_TCNT, COUNTER_OCRA, COUNTER_OCRB, COUNTER_ICR, COUNTER_VALUES } CounterValue;

// A and B. Each has a compare register, and a compare output that can drive a pin.
enum { COUNTER_CHANNELS = 2 };
typedef struct {
    uint16_t compare;    // OCRnx in use, which lags behind in the PWM modes
    uint8_t output_mode; // the COMnx bits
    bool is_high;        // OCnx, which keeps its level while it is disconnected
} Channel;

// All zeros but `max` is a counter after a reset.
typedef struct {
    uint16_t max;                    // 0xFF or 0xFFFF
    uint8_t mode;                    // the WGM bits
    uint16_t values[COUNTER_VALUES]; // as the program reads them
    Channel channels[COUNTER_CHANNELS];
    bool is_counting_down;
    bool is_match_blocked;
} Counter;

void counter_set_mode(Counter *counter, uint8_t mode);
// Whether the datasheet leaves its mode, or that of a compare output, undefined.
bool counter_is_reserved(const Counter *counter);
bool counter_top_is_icr(const Counter *counter);
void counter_write(Counter *counter, CounterValue which, uint16_t value);
// Whether this channel's compare output has taken its pin from the port.
bool counter_is_connected(const Counter *counter, uint8_t channel);
// What a one in the bit FOCnx does.
void counter_force_output(Counter *counter, uint8_t channel);
// Returns the flags that these ticks set.
uint8_t counter_run(Counter *counter, uint64_t ticks);
// How many ticks it takes to set one of these flags, or 0 if none will ever be set.
uint32_t counter_ticks_until(Counter counter, uint8_t flags);
