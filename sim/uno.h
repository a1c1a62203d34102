// The virtual Uno: the chip, with a serial line, a keypad and LEDs on its pins.
#pragma once

#include "eeprom.h"
#include "uart.h"

typedef struct {
    Chip chip;
    Circuit circuit;
    Uart uart;
    Eeprom eeprom;
} Uno;

// Loads an image and powers up. Returns NULL, or why the image is refused. Close it either way.
const char *uno_open(Uno *uno, const char *image_path);
void uno_close(Uno *uno);

// Both clear any fault. The reset pin lets an EEPROM write finish; a power cut tears it.
void uno_reset(Uno *uno);
void uno_cycle_power(Uno *uno);

uint64_t uno_cycle(const Uno *uno);
// These stop early and return false at a fault, which stays in uno->chip.fault.
bool uno_run(Uno *uno, uint64_t cycles);
// Until all input is sent, the chip sleeps, and the serial line and the EEPROM have gone quiet.
bool uno_run_until_idle(Uno *uno);
// Holds these keys as long as a finger would, and lets go.
bool uno_press(Uno *uno, uint16_t keys);
