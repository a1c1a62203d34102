// Keeps what the program writes out of what it reads.
#include "files.h"

#include <err.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *name;
    const char *path; // may be NULL
    bool is_read, is_written;
} Use;

// Fills closed descriptors 0 to 2, so that no file gets one. Input is opened write-only and output
// read-only, so using them still fails.
void files_fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 &&
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream) {
            exit(EXIT_FAILURE);
        }
    }
}

// A terminal is both read and written, and comes to no harm.
static bool is_one_file(const Use *one, const Use *other) {
    struct stat first;
    struct stat second;
    return one->path && other->path && stat(one->path, &first) == 0 &&
           stat(other->path, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino && (S_ISREG(first.st_mode) || S_ISFIFO(first.st_mode));
}

bool files_are_apart(const char *image, const char *eeprom, const char *trace) {
    const Use uses[] = {
        {"standard error", "/dev/stderr", .is_written = true},
        {"standard output", "/dev/stdout", .is_written = true},
        {"--vcd", trace, .is_written = true},
        {"--eeprom", eeprom, .is_read = true, .is_written = true},
        {"the image", image, .is_read = true},
        {"the script", "/dev/stdin", .is_read = true},
    };
    const Use *const end = uses + sizeof uses / sizeof *uses;
    for (const Use *output = uses; output < end; output++) {
        for (const Use *input = output + 1; input < end; input++) {
            if (output->is_written && input->is_read && is_one_file(output, input)) {
                if (output != uses) { // or the very message would do the harm
                    warnx("%s would write over %s; give it a file of its own", output->name,
                          input->name);
                }
                return false;
            }
        }
    }
    return true;
}
