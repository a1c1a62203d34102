// The commands that work at every prompt.
#pragma once

#include "prompt.h"

// Most commands put away a result that is still lit, clear the feedback and drop a waiting row.
typedef enum { KEEPS_NOTHING, KEEPS_RESULT, KEEPS_ALL } Keeps;

typedef const FLASH struct CommandSpec *Command;
#define NO_COMMAND ((Command)0)

// The command that this line begins with, or NO_COMMAND.
Command commands_find(const char *line);
// KEEPS_NOTHING for NO_COMMAND, and for a command with an argument that it does not take.
Keeps commands_keeps(Command command, const char *line);
// Obeys or refuses the line, and returns the prompt that comes next.
Prompt commands_run(Command command, const char *line, Prompt prompt);
