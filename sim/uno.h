// The virtual Uno: the chip, with a serial line, a keypad, LEDs and a piezo on its pins.
#pragma once

#include "adc.h"
#include "power.h"
#include "watchdog.h"

#define UNO_NO_END UINT64_MAX
#define UNO_LONG_QUIET_CYCLES (2500 * CYCLES_PER_MS)

typedef struct Uno {
    Chip chip;
    Circuit circuit;
    Uart uart;
    Eeprom eeprom;
    PinChange pin_change;
    Power power;
    Timers timers;
    Watchdog watchdog;
    Adc adc;
    uint64_t ends_at;     // the cycle past which uno_run does not go
    bool waits_for_input; // see uno_run_watching
    bool clears_reset_flags;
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
// Resets it. From now on an image finds MCUSR clear, as an Uno's bootloader leaves it.
void uno_start_as_after_optiboot(Uno *uno);

uint64_t uno_cycle(const Uno *uno);
// All of these stop early and return false at a fault, which stays in uno->chip.fault.
// This one also returns, with true, once a debugger has halted the chip. The others wait for it,
// and return false at ends_at too.
bool uno_run_unless_halted(Uno *uno, uint64_t cycles);
bool uno_run(Uno *uno, uint64_t cycles);
// This one also sets waits_for_input: the chip mostly slept, and a byte would have woken it.
bool uno_run_watching(Uno *uno, uint64_t cycles);
// Until all input is sent and the board has been quiet: briefly if it waits for input, and
// otherwise for UNO_LONG_QUIET_CYCLES. Reaching uno_gives_up_at first is a fault.
bool uno_run_until_idle(Uno *uno);
// The same, but a brief quiet is enough for any image.
bool uno_run_until_pause(Uno *uno);
// Until the last byte of input has begun, so that more can follow with no gap. If it waits for the
// echo, then also until the board is not sending.
bool uno_run_until_sent(Uno *uno, bool waits_for_echo);
// Holds these keys as long as a finger would, and lets go.
bool uno_press(Uno *uno, uint16_t keys);

// Whether the serial line and the EEPROM have done nothing for so long.
bool uno_was_quiet_for(const Uno *uno, uint64_t cycles);
// When to end a wait that begins now: in a minute, unless the run has an end of its own.
uint64_t uno_gives_up_at(const Uno *uno);
