// Runs the board in real time behind a serial port that other programs can open.
#include <poll.h>
#include <unistd.h>

#include "live.h"
#include "modes.h"
#include "port.h"

// Terminal programs throw away what arrives while they set the port up.
enum { SET_UP_MS = 200 };

// The keyboard is left alone in the background, and for a script that reads the port's path.
static void watch_for_ctrl_d(void) {
    char typed;
    if (tcgetpgrp(STDIN_FILENO) == getpgrp() && isatty(STDOUT_FILENO) &&
        poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) == 1 &&
        read(STDIN_FILENO, &typed, 1) == 0) {
        live_end_input();
    }
}

const char *run_on_pty(Uno *uno) {
    Port port;
    if (!port_open(&port, uno)) {
        return "cannot make a pseudo-terminal";
    }
    puts(port.path);
    if (live_flush() && isatty(STDERR_FILENO)) {
        fputs("Open that port, at any speed. Ctrl-C here ends the virtual Uno.\n", stderr);
    }
    while (live_may_go_on() && !live_input_has_ended()) {
        // Like a real Uno, it resets when the port is opened, so whoever opens it sees the menu.
        while (port_was_opened(&port)) {
            uno_reset(uno);
            poll(NULL, 0, SET_UP_MS);
        }
        if (!live_keep_time(uno)) {
            break;
        }
        port_pass_on(&port, LIVE_SLICE_MS);
        watch_for_ctrl_d();
    }
    live_wind_down(uno);
    port_close(&port);
    return NULL;
}
