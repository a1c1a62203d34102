// The three timers in the plainest way, one cycle at a time. It shares no code with sim/.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TIFR0 = 0x35, GTCCR = 0x43, PRR = 0x64, TIMSK0 = 0x6E, TCCR1C = 0x82, ASSR = 0xB6 };
enum { TOV = 0x01, OCFA = 0x02, OCFB = 0x04, ICF = 0x20, PLAIN_TIMERS = 3 };

typedef struct {
    uint8_t tccra, tccrb, tcnt, ocra, ocrb, icr; // timer 1's low bytes; 0 for none
} TimerAddresses;
static const TimerAddresses ADDRESSES[PLAIN_TIMERS] = {{0x44, 0x45, 0x46, 0x47, 0x48, 0},
                                                       {0x80, 0x81, 0x84, 0x88, 0x8A, 0x86},
                                                       {0xB0, 0xB1, 0xB2, 0xB3, 0xB4, 0}};

typedef struct {
    uint8_t tccra, tccrb, tifr, timsk;
    uint16_t tcnt, ocra, ocrb, ocra_buffer, ocrb_buffer, icr;
    bool goes_down, was_written;
    bool outputs[2]; // OCnA and OCnB
} PlainTimer;

// All zeros is the chip after a reset.
typedef struct {
    uint64_t cycle;
    PlainTimer timers[PLAIN_TIMERS];
    uint32_t shared_prescaler, timer_2_prescaler;
    uint8_t gtccr, prr, assr, temp;
} Plain;

typedef enum { PLAIN_NO_PWM, PLAIN_FAST, PLAIN_PHASE, PLAIN_PHASE_AND_FREQUENCY } PlainKind;
typedef struct {
    uint8_t number;
    PlainKind kind;
    uint16_t top;
    bool top_is_ocra, top_is_icr;
} PlainMode;

PlainMode plain_mode(const Plain *plain, uint8_t number);
void plain_run_until(Plain *plain, uint64_t cycle);
void plain_write(Plain *plain, uint8_t address, uint8_t byte);
uint8_t plain_read(Plain *plain, uint8_t address);
// The set of the Uno's pins that a timer holds high.
uint32_t plain_high_pins(const Plain *plain);
// Clears the flag of the first interrupt that waits, and returns its vector's number, or 0.
uint8_t plain_take_interrupt(Plain *plain);
