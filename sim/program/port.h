// Offers the board's serial line as a pseudo-terminal.
#pragma once

#include "../uno.h"

typedef struct {
    Uno *uno;
    int master;
    const char *path;
} Port;

bool port_open(Port *port, Uno *uno);
void port_close(const Port *port);
// Whether a program has the port open, or has left bytes in it.
bool port_is_in_use(const Port *port);
// Waits up to this long for bytes, and sends them on to the board. Returns whether any came.
bool port_pass_on(const Port *port, int wait_ms);
