// What the ways of running share: real time, standard output, and being told to stop.
#include "live.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/param.h>
#include <time.h>
#include <unistd.h>

#include "debugger.h"
#include "eeprom_file.h"

// After a longer gap, such as a suspended laptop, the board does not race to catch up.
#define LONGEST_GAP_CYCLES (100 * CYCLES_PER_MS)

static volatile sig_atomic_t told_to_stop, was_continued;
static bool input_has_ended;
// The three standard streams and the controlling terminal. What is no terminal is -1.
enum { CONTROLLING = STDERR_FILENO + 1, TERMINAL_COUNT };
static struct pollfd terminals[TERMINAL_COUNT];
static struct {
    const Uno *uno;
    uint64_t host_ends, board_ends;
} wind_down;

static void on_signal(int number) {
    if (number == SIGCONT) {
        was_continued = true;
    } else {
        told_to_stop = true;
    }
}

void live_begin(Uno *uno) {
    const struct sigaction stop = {.sa_handler = on_signal};
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
    const bool is_under_nohup = signal(SIGHUP, SIG_IGN) == SIG_IGN;
    if (!is_under_nohup) {
        sigaction(SIGHUP, &stop, NULL);
    }
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        terminals[stream].fd = isatty(stream) ? stream : -1;
    }
    terminals[CONTROLLING].fd = is_under_nohup ? -1 : open("/dev/tty", O_RDONLY);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCONT, on_signal);
    uno->may_go_on = live_may_go_on;
}

// Under make, no SIGHUP comes when the terminal goes. Asked for no event, poll reports only that.
bool live_told_to_stop(void) {
    return told_to_stop || poll(terminals, TERMINAL_COUNT, 0) > 0;
}

void live_end_input(void) {
    input_has_ended = true;
}

bool live_input_has_ended(void) {
    return input_has_ended;
}

// A chip that a debugger has halted would never take the rest.
bool live_has_taken_all_input(const Uno *uno, bool some_waits) {
    return input_has_ended && (!some_waits || uno->chip.is_halted);
}

bool live_was_continued(void) {
    if (!was_continued) {
        return false;
    }
    was_continued = false;
    return true;
}

bool live_may_go_on(void) {
    return live_flush() && !live_told_to_stop() && eeprom_file_is_ok();
}

// The host's clock, in the board's cycles.
static uint64_t host_cycle(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * CHIP_HZ + (uint64_t)time.tv_nsec * CYCLES_PER_MS / 1000000;
}

bool live_keep_time(Uno *uno) {
    static uint64_t last;
    const uint64_t gap = host_cycle() - last;
    last += gap;
    return uno_run_unless_halted(uno, MIN(gap, LONGEST_GAP_CYCLES));
}

static bool has_time_left(void) {
    return host_cycle() < wind_down.host_ends && uno_cycle(wind_down.uno) < wind_down.board_ends;
}

void live_wind_down(Uno *uno) {
    debugger_close(uno, uno->chip.fault != FAULT_NONE);
    uart_drop_backlog(&uno->uart);
    wind_down.uno = uno;
    wind_down.host_ends = host_cycle() + 500 * CYCLES_PER_MS;
    wind_down.board_ends = uno_cycle(uno) + 30000 * CYCLES_PER_MS; // well short of a fault
    uno->may_go_on = has_time_left;
    uno_run_until_idle(uno);
}

static void print_byte(void *listener, uint8_t byte) {
    (void)listener;
    putchar(byte);
}

void live_print_what_is_sent(Uno *uno) {
    uno->uart.on_output = print_byte;
}

bool live_flush(void) {
    return fflush(stdout) == 0 && !ferror(stdout);
}
