// The commands that work at every prompt.
#pragma once

#include "prompt.h"

// Most lines put away a result that is still lit, and clear the feedback. Some commands do not.
typedef enum { KEEPS_NOTHING, KEEPS_RESULT, KEEPS_RESULT_AND_FEEDBACK } Keeps;

typedef const FLASH struct CommandSpec *Command;
#define NO_COMMAND ((Command)0)

// The command that this line begins with, or NO_COMMAND.
Command commands_find(const char *line);
// KEEPS_NOTHING for NO_COMMAND.
Keeps commands_keeps(Command command);
// Obeys or refuses the line, and returns the prompt that comes next.
Prompt commands_run(Command command, const char *line, Prompt prompt);
