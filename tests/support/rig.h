// A board to play on. tests/fake/ builds it on the fake HAL, tests/image/ on the real image.
#pragma once

#include "../../firmware/core/board.h"

enum { RIG_EEPROM_SIZE = 1024, RIG_FRAMING_ERROR = 0x100, RIG_FRAME_MS = 5, RIG_SAMPLE_MS = 15 };

// In reading order.
#define RIG_KEY_LABELS "123A456B789C*0#D"

// Cuts the power, which may tear an EEPROM write, and brings it back.
void rig_cycle_power(void);
uint8_t *rig_eeprom(void);
// A worn byte keeps its value, whatever is written to it.
void rig_set_worn(uint16_t address, bool is_worn);
bool rig_is_powered_down(void);
// How many of a long random run's rounds to play: all, but on the image only a quarter unless the
// goal is `make test-long`.
uint32_t rig_rounds_of(uint32_t all);

// Over the fake HAL these also run to the end of any text that has been begun.
void rig_run_us(uint32_t microseconds);
void rig_run_until_idle(void);
// Calls back once in each frame, even in the middle of a text.
void rig_run_frames(uint32_t count, void (*each)(void));

// Bytes go out at the line's speed while the board runs.
void rig_send(uint16_t byte);
// The keys with these labels are down, and all others up.
void rig_hold_keys(const char *labels);
// Sets of LEDs: X in bits 0 to 8, O in bits 9 to 17.
typedef struct {
    uint32_t lit, dim;
} LedSample;
// Runs for RIG_SAMPLE_MS. On the image, an LED that goes on or off in that time may pass for dim.
LedSample rig_sample_leds(void);
// The piezo's pitch in Hz, or 0.
uint32_t rig_tone(void);

// The rig calls this with each byte that the board sends.
void rig_on_output(uint8_t byte);
