// Runs the board in real time behind a serial port that other programs can open.
#include <poll.h>
#include <stdio.h>

#include "live.h"
#include "modes.h"
#include "port.h"

// Terminal programs throw away what arrives while they set the port up.
enum { SET_UP_MS = 200 };

const char *run_on_pty(Uno *uno) {
    Port port;
    if (!port_open(&port, uno)) {
        return "cannot make a pseudo-terminal";
    }
    puts(port.path);
    bool was_in_use = false;
    while (live_flush() && !live_told_to_stop()) {
        // Like a real Uno, it resets when the port is opened, so whoever opens it sees the menu.
        const bool is_in_use = port_is_in_use(&port);
        if (is_in_use && !was_in_use) {
            uno_reset(uno);
            poll(NULL, 0, SET_UP_MS);
        }
        was_in_use = is_in_use;
        if (!live_keep_time(uno)) {
            break;
        }
        if (is_in_use) {
            port_pass_on(&port, LIVE_SLICE_MS);
        } else {
            poll(NULL, 0, LIVE_SLICE_MS);
        }
    }
    live_wind_down(uno);
    port_close(&port);
    return NULL;
}
