// Keeps the record in a ring of EEPROM slots, writing in the background.
#pragma once

#include "record.h"

enum { STORE_SLOT_SIZE = 51, STORE_SLOT_COUNT = 20 };

// After changing its settings or tallies, call store_save before anything that waits.
extern Record store_record;

// Takes the newest sound record and its game, or the defaults.
void store_load(Game *game);
void store_save(const Game *game);
// Starts at most one write, and never waits.
void store_work(void);
