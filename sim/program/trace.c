// Records the pins in a VCD file.
// simavr's writer has no floating level and does not notice a full disk.
#include "trace.h"

#include <err.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static struct {
    FILE *file;
    const char *path;
    const Uno *uno;
    char shown[CIRCUIT_PINS];
    uint64_t last_cycle;
} trace;

static void write_time(uint64_t cycle) {
    if (cycle > trace.last_cycle) {
        trace.last_cycle = cycle;
        fprintf(trace.file, "#%" PRIu64 "\n", cycle * 100 / (CHIP_HZ / 1000000));
    }
}

static void write_changes(void *circuit) {
    static const char SYMBOLS[] = {[LEVEL_LOW] = '0', [LEVEL_HIGH] = '1', [LEVEL_FLOATING] = 'z'};
    for (uint8_t pin = 0; pin < CIRCUIT_PINS; pin++) {
        const char symbol = SYMBOLS[circuit_level(circuit, pin)];
        if (symbol != trace.shown[pin]) {
            trace.shown[pin] = symbol;
            write_time(trace.uno->circuit.changed_at);
            fprintf(trace.file, "%c%c\n", symbol, 'A' + pin);
        }
    }
}

// It is emptied only once it is known to be no run's EEPROM, which is locked.
static const char *open_file(const char *path) {
    struct stat status;
    trace.file = fopen(path, "a");
    if (!trace.file || fstat(fileno(trace.file), &status) != 0) {
        return strerror(errno);
    }
    if (!S_ISREG(status.st_mode)) {
        return NULL;
    }
    if (flock(fileno(trace.file), LOCK_EX | LOCK_NB) != 0) {
        return "in use as an EEPROM or a trace; give --vcd a file of its own";
    }
    return ftruncate(fileno(trace.file), 0) == 0 ? NULL : strerror(errno);
}

bool trace_start(Uno *uno, const char *path) {
    const char *problem = open_file(path);
    if (problem) {
        warnx("%s: %s", path, problem);
        return false;
    }
    trace.path = path;
    trace.uno = uno;
    fputs("$timescale 10ns $end\n$scope module uno $end\n", trace.file);
    for (uint8_t pin = 0; pin < CIRCUIT_PINS; pin++) {
        fprintf(trace.file, "$var wire 1 %c %c%d $end\n", 'A' + pin, pin < CIRCUIT_A0 ? 'D' : 'A',
                pin % CIRCUIT_A0);
    }
    fputs("$upscope $end\n$enddefinitions $end\n#0\n", trace.file);
    circuit_listen(&uno->circuit, write_changes, &uno->circuit);
    write_changes(&uno->circuit);
    return true;
}

bool trace_finish(void) {
    write_time(uno_cycle(trace.uno));
    const bool had_error = ferror(trace.file);
    if (fclose(trace.file) != 0 || had_error) {
        warn("%s", trace.path);
        return false;
    }
    return true;
}
