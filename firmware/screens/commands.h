// The commands that work at every prompt.
#pragma once

#include <stdint.h>

#include "prompt.h"

typedef struct {
    Prompt prompt;
    const char *argument;
} Request;

typedef struct {
    const FLASH char *name;    // in lower case
    const FLASH char *example; // of its argument, for the help; empty if it takes none
    Prompt (*run)(const Request *request);
    Keeps keeps;
    bool is_unlisted;
} CommandSpec;

typedef const FLASH CommandSpec *Command;
#define NO_COMMAND ((Command)0)

// The commands in the order of their table, and then NO_COMMAND.
Command commands_at(uint8_t index);
// The command that this line begins with, or NO_COMMAND.
Command commands_find(const char *line);
// What this line leaves in place. `command` may be NO_COMMAND.
Keeps commands_keeps(Command command, const char *line);
// Obeys or refuses the line, and returns the prompt that comes next.
Prompt commands_run(Command command, const char *line, Prompt prompt);
