// Joins the board's serial line to this terminal, in real time.
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

#include "live.h"
#include "modes.h"

static struct termios shell_modes;

static void make_raw(void) {
    struct termios raw = shell_modes;
    cfmakeraw(&raw);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

// Not every shell puts its own modes back when a job stops.
static void stop_with_shell_modes(int number) {
    (void)number;
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    raise(SIGSTOP);
}

// Waits a slice of time for keys. False at Ctrl-C.
static bool pass_keys_on(Uno *uno) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, LIVE_SLICE_MS) <= 0) {
        return true;
    }
    uint8_t bytes[256];
    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    for (ssize_t index = 0; index < count; index++) {
        if (bytes[index] == CTRL_C) {
            return false;
        }
        if (bytes[index] == CTRL_D) {
            live_end_input();
        } else if (!live_input_has_ended()) {
            uart_send(&uno->uart, bytes[index]);
        }
    }
    return count > 0;
}

const char *run_in_terminal(Uno *uno) {
    if (tcgetattr(STDIN_FILENO, &shell_modes) != 0) {
        return "cannot set up the terminal";
    }
    fputs("A virtual Uno. Ctrl-C or Ctrl-D ends it.\n", stderr);
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = stop_with_shell_modes}, NULL);
    make_raw();

    live_print_what_is_sent(uno);
    while (live_keep_time(uno) && live_may_go_on() && pass_keys_on(uno) &&
           !live_has_taken_all_input(uno, uno->uart.backlog_count > 0)) {
        if (live_was_continued()) {
            make_raw();
        }
    }
    live_wind_down(uno);
    live_flush();

    tcsetattr(STDIN_FILENO, TCSAFLUSH, &shell_modes);
    fputc('\n', stderr);
    return NULL;
}
