// What the ways of running share: real time, standard output, and being told to stop.
#include "live.h"

#include <signal.h>
#include <stdio.h>
#include <time.h>

// After a longer gap, such as a suspended laptop, the board does not race to catch up.
#define LONGEST_GAP_CYCLES (100 * CYCLES_PER_MS)

static volatile sig_atomic_t told_to_stop;

static void on_signal(int number) {
    (void)number;
    told_to_stop = true;
}

void live_catch_signals(void) {
    const struct sigaction stop = {.sa_handler = on_signal};
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
    sigaction(SIGHUP, &stop, NULL);
    signal(SIGPIPE, SIG_IGN);
}

bool live_told_to_stop(void) {
    return told_to_stop;
}

bool live_keep_time(Uno *uno) {
    static uint64_t last;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    const uint64_t now =
        (uint64_t)time.tv_sec * CHIP_HZ + (uint64_t)time.tv_nsec * CYCLES_PER_MS / 1000000;
    const uint64_t gap = now - last;
    last = now;
    return uno_run(uno, gap < LONGEST_GAP_CYCLES ? gap : LONGEST_GAP_CYCLES);
}

void live_wind_down(Uno *uno) {
    uart_drop_backlog(&uno->uart);
    uno_run_until_idle(uno);
}

static void print_byte(void *listener, uint8_t byte) {
    (void)listener;
    putchar(byte);
}

void live_output_to_stdout(Uno *uno) {
    uno->uart.on_output = print_byte;
}

bool live_flush(void) {
    return fflush(stdout) == 0 && !ferror(stdout);
}
