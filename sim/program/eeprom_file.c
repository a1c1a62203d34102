// Keeps the EEPROM in a file, each write as it happens. A failure is one line on standard error.
#include "eeprom_file.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static int file;
static const char *file_path;
static bool has_failed;

static void write_through(void *listener, uint16_t address) {
    const Eeprom *eeprom = listener;
    if (!has_failed && pwrite(file, &eeprom->bytes[address], 1, address) != 1) {
        warn("%s", file_path);
        has_failed = true;
    }
}

static const char *load(Eeprom *eeprom, const char *path) {
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    const bool is_new = !exists || status.st_size == 0; // as mktemp makes it
    if (exists && (!S_ISREG(status.st_mode) || (!is_new && status.st_size != EEPROM_SIZE))) {
        return "not an EEPROM file of 1024 bytes; left as it is";
    }
    if (exists && !(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH))) {
        return "read-only, so nothing could be saved"; // root could, but was not meant to
    }
    file = open(path, O_RDWR | O_CREAT, 0666);
    if (file < 0) {
        return strerror(errno);
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
        return "in use by another run";
    }
    errno = ENOSPC; // which a short write does not say itself
    const ssize_t count =
        is_new ? write(file, eeprom->bytes, EEPROM_SIZE) : read(file, eeprom->bytes, EEPROM_SIZE);
    return count == EEPROM_SIZE ? NULL : strerror(errno);
}

bool eeprom_file_attach(Eeprom *eeprom, const char *path) {
    const char *problem = load(eeprom, path);
    if (problem) {
        warnx("%s: %s", path, problem);
        return false;
    }
    file_path = path;
    eeprom->on_write = write_through;
    eeprom->listener = eeprom;
    return true;
}

bool eeprom_file_is_ok(void) {
    return !has_failed;
}
