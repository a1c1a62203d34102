// Keeps the EEPROM in a file between runs. A failure is one line on standard error, and false.
#include "eeprom_file.h"

#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool eeprom_file_load(Eeprom *eeprom, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return eeprom_file_save(eeprom, path);
    }
    if (!S_ISREG(status.st_mode) || status.st_size != EEPROM_SIZE) {
        warnx("%s: not an EEPROM file of %d bytes; left as it is", path, EEPROM_SIZE);
        return false;
    }
    FILE *file = fopen(path, "rb");
    const bool loaded = file && fread(eeprom->bytes, EEPROM_SIZE, 1, file) == 1;
    if (!loaded) {
        warn("%s", path);
    }
    if (file) {
        fclose(file);
    }
    return loaded;
}

bool eeprom_file_save(const Eeprom *eeprom, const char *path) {
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path; // a link stays a link
    char temporary[PATH_MAX + 32];
    snprintf(temporary, sizeof temporary, "%s.%d.new", target, getpid());
    FILE *file = fopen(temporary, "wbx");
    if (!file) {
        warn("%s", path);
        return false;
    }
    const bool written = fwrite(eeprom->bytes, EEPROM_SIZE, 1, file) == 1 && fflush(file) == 0 &&
                         fsync(fileno(file)) == 0;
    if (fclose(file) != 0 || !written || rename(temporary, target) != 0) {
        warn("%s", path);
        unlink(temporary);
        return false;
    }
    return true;
}
