// What the ways of running share: real time, standard output, and being told to stop.
#pragma once

#include <stdio.h>

#include "../uno.h"

enum { LIVE_SLICE_MS = 10, CTRL_C = 0x03, CTRL_D = 0x04 };

// After this, an interrupt, the loss of the terminal or a closed pipe ends the run in good order.
void live_begin(Uno *uno);
bool live_told_to_stop(void);
// The script's end, or Ctrl-D. What came before it is still to be played.
void live_end_input(void);
bool live_input_has_ended(void);
// Whether the input has ended, and the board will take no more of it.
bool live_has_taken_all_input(const Uno *uno, bool some_waits);
// True once after each `fg`. The shell has had the terminal, so its modes must be set again.
bool live_was_continued(void);
// Flushes the output. False once told to stop, or once the output or the EEPROM's file has failed.
bool live_may_go_on(void);

// Runs the board for as long as has passed since the last call. False at a fault.
bool live_keep_time(Uno *uno);
// Gives the board half a second of the host's time to finish what it has, and to save it.
void live_wind_down(Uno *uno);

void live_print_what_is_sent(Uno *uno);
// False once standard output cannot be written.
bool live_flush(void);
