// What is wired to the pins: a keypad matrix without diodes, a matrix of two-colour LEDs, a piezo.
#pragma once

#include "chip.h"

// Pins go by the Uno's numbers, with A0 as 14. LEDs 0 to 8 are X and 9 to 17 are O.
enum { CIRCUIT_PINS = 20, CIRCUIT_RX = 0, CIRCUIT_TX = 1, CIRCUIT_LAMP = 13, CIRCUIT_A0 = 14 };
enum { CIRCUIT_AIN0 = 6 }; // the analog comparator's + input
enum { CIRCUIT_CELLS = 9, CIRCUIT_LEDS = 18, CIRCUIT_KEY_SIDE = 4, CIRCUIT_LISTENERS = 3 };

// B, C and D, numbered in that order.
enum { CIRCUIT_PORTS = 3 };

// In a set of keys, bit n is the key with this label.
#define CIRCUIT_KEY_LABELS "123A456B789C*0#D"

typedef enum { LEVEL_LOW, LEVEL_HIGH, LEVEL_FLOATING } Level;

// What the LEDs did during a stretch of time.
typedef struct {
    uint64_t cycles;
    uint64_t lit_cycles[CIRCUIT_LEDS];
    uint32_t flashes[CIRCUIT_LEDS];
    uint32_t driven; // those that had any current, even through a pull-up for one instruction
    uint8_t most_at_once;
    bool driven_backwards; // an anode was driven low or a cathode high
} LedMeter;

typedef struct {
    uint64_t last_edge;  // the cycle at which D13 last changed
    uint64_t half_wave;  // the time before that since it changed
    uint32_t even_edges; // how many in a row came about that far apart
} Piezo;

typedef struct {
    Chip *chip;
    uint16_t keys_down;
    uint32_t high, low, pulled_up;   // sets of pins, as the chip drives them
    uint32_t serial_low;             // RX and TX, as the serial line drives them
    uint32_t uart_pins;              // those of the two that the UART has taken from their port
    uint32_t timer_pins, timer_high; // those that a timer has taken, and those that it holds high
    uint64_t changed_at;             // the cycle of the newest change
    uint32_t have_been_high, have_fallen;
    uint32_t lit;
    uint64_t lit_since, meter_since;
    LedMeter meter;
    Piezo piezo;
    struct {
        void (*on_change)(void *listener);
        void *listener;
    } listeners[CIRCUIT_LISTENERS];
    uint8_t listener_count;
} Circuit;

void circuit_attach(Circuit *circuit, Chip *chip);
// Calls back whenever any pin may have changed.
void circuit_listen(Circuit *circuit, void (*on_change)(void *listener), void *listener);
// Reads the port registers again; needed only after a reset.
void circuit_update(Circuit *circuit);
void circuit_set_keys(Circuit *circuit, uint16_t keys_down);
void circuit_set_uart(Circuit *circuit, bool has_rx, bool has_tx);
// The change came at that cycle, which may lie within the last instruction.
void circuit_set_timer_pins(Circuit *circuit, uint32_t pins, uint32_t high, uint64_t cycle);
void circuit_set_serial(Circuit *circuit, uint8_t pin, bool is_high);
Level circuit_level(const Circuit *circuit, uint8_t pin);
// The set of pins for these bits of one of a port's registers.
uint32_t circuit_pins_of(uint8_t port, uint8_t bits);
// The set of pins that the chip reads as high.
uint32_t circuit_high_inputs(const Circuit *circuit);
// The pitch of the piezo in Hz, or 0 while it is silent.
uint32_t circuit_tone(const Circuit *circuit);
// What happened since the last reading.
LedMeter circuit_read_meter(Circuit *circuit);
// The set with that key in it, in either case; empty if there is no such key.
uint16_t circuit_key(char label);
