// Keeps the EEPROM in a file between runs. A failure is one line on standard error, and false.
#pragma once

#include "../eeprom.h"

// A file that does not exist yet is made, so that a bad path shows before anything is played.
bool eeprom_file_load(Eeprom *eeprom, const char *path);
// Replaces the file in one step.
bool eeprom_file_save(const Eeprom *eeprom, const char *path);
