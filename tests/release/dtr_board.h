// A board whose port is as `screen` leaves it: opening resets nothing, and only DTR's edge does.
#pragma once

#include "../image/terminal.h"

// Runs the command with $PORT as that port, and serves it until it prints something.
Terminal dtr_board_run(const char *command);
void dtr_board_close(void);
