// The four ways to run the board. Each returns NULL, or what went wrong outside the board.
#pragma once

#include "../uno.h"

// Plays standard input, unless that is a terminal, and then presses the keys. If the run has an
// end, it goes on until then.
const char *run_headless(Uno *uno, const char *keys);
const char *run_in_terminal(Uno *uno);
const char *run_on_pty(Uno *uno);
const char *run_panel(Uno *uno);
