// Plays a script as fast as the host can, sending each line when the board waits for it.
#include <stdio.h>
#include <unistd.h>

#include "live.h"
#include "modes.h"

// A long line goes in pieces, since its echo may be longer than itself.
enum { PIECE_SIZE = 64 };

static bool settle(Uno *uno) {
    return uno_run_until_idle(uno) && live_flush() && !live_told_to_stop();
}

// Simulated time stands still while this waits for the script, so every run is the same.
static bool play_script(Uno *uno) {
    bool line_is_open = false;
    uint8_t sent = 0;
    for (int byte; (byte = getchar()) != EOF;) {
        uart_send(&uno->uart, (uint8_t)byte);
        line_is_open = byte != '\n' && byte != '\r';
        if (!line_is_open || ++sent == PIECE_SIZE) {
            sent = 0;
            if (!settle(uno)) {
                return false;
            }
        }
    }
    if (ferror(stdin)) {
        return false;
    }
    if (line_is_open) {
        uart_send(&uno->uart, '\n');
    }
    return settle(uno);
}

const char *run_headless(Uno *uno, const char *keys) {
    live_output_to_stdout(uno);
    bool going = settle(uno) && (isatty(STDIN_FILENO) || play_script(uno));
    for (; going && *keys; keys++) {
        going = uno_press(uno, circuit_key(*keys)) && settle(uno);
    }
    if (live_told_to_stop()) {
        return "interrupted";
    }
    return ferror(stdin) ? "cannot read standard input" : NULL;
}
