// What the ways of running share: real time, standard output, and being told to stop.
#pragma once

#include "../uno.h"

enum { LIVE_SLICE_MS = 10, CTRL_C = 0x03, CTRL_D = 0x04 };

// After this, an interrupt, a hang-up or a closed pipe ends the run in good order.
void live_catch_signals(void);
bool live_told_to_stop(void);

// Runs the board for as long as has passed since the last call. False at a fault.
bool live_keep_time(Uno *uno);
// Lets the board finish what it has been given, so that the last move is saved.
void live_wind_down(Uno *uno);

void live_output_to_stdout(Uno *uno);
// False once standard output cannot be written.
bool live_flush(void);
