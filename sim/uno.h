// The virtual Uno: the chip, with a serial line, a keypad, LEDs and a piezo on its pins.
#pragma once

#include "power.h"
#include "watchdog.h"

#define UNO_NO_END UINT64_MAX

typedef struct Uno {
    Chip chip;
    Circuit circuit;
    Uart uart;
    Eeprom eeprom;
    PinChange pin_change;
    Power power;
    Timers timers;
    Watchdog watchdog;
    uint64_t ends_at;    // the cycle past which uno_run does not go
    bool was_only_quiet; // when uno_run_until_idle last ended: it did not sleep until a byte comes
    // May be NULL. It is asked now and then during a long run, and false gives the run up.
    bool (*may_go_on)(void);
    // May be NULL. It serves a debugger, before and after each stretch of running.
    void (*attend)(struct Uno *uno);
} Uno;

// Loads an image and powers up. Returns NULL, or why the image is refused. Close it either way.
const char *uno_open(Uno *uno, const char *image_path);
void uno_close(Uno *uno);

// Both clear any fault. The reset pin lets an EEPROM write finish; a power cut tears it.
void uno_reset(Uno *uno);
void uno_cycle_power(Uno *uno);

uint64_t uno_cycle(const Uno *uno);
// All of these stop early and return false at a fault, which stays in uno->chip.fault.
// This one also returns, with true, once a debugger has halted the chip. The others wait for it,
// and return false at ends_at too.
bool uno_run_unless_halted(Uno *uno, uint64_t cycles);
bool uno_run(Uno *uno, uint64_t cycles);
// Until all input is sent and the serial line and the EEPROM have gone quiet: briefly if the chip
// sleeps until a byte comes, and otherwise for UNO_BUSY_QUIET_MS. With UNO_NO_END, a minute
// without that is a fault.
enum { UNO_BUSY_QUIET_MS = 2500 };
bool uno_run_until_idle(Uno *uno);
// Holds these keys as long as a finger would, and lets go.
bool uno_press(Uno *uno, uint16_t keys);
