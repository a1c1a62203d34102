// Keeps the EEPROM in a file, each write as it happens. A failure is one line on standard error.
#pragma once

#include "../eeprom.h"

// Loads the file, or makes it, and keeps it locked until the program ends. A file that is refused
// is left as it is.
bool eeprom_file_attach(Eeprom *eeprom, const char *path);
// False once a write has failed.
bool eeprom_file_is_ok(void);
