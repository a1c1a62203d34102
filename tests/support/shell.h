// Runs shell commands as a user would, with $T as a scratch folder and no input.
#pragma once

// Without the flags of the make that runs the tests.
#define MAKE "env -u MAKEFLAGS -u MAKELEVEL make -s "

// Before a compiler for the chip, which must not find the host's headers.
#define FOR_AVR "unset CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH && "

#define SIM "build/uno-sim "
#define ELF "build/tictactoe.elf "
#define HEX "build/tictactoe.hex "

// What the last command wrote.
extern char shell_output[], shell_errors[];

// Returns the exit status.
int shell_run(const char *command);
// Status 0, and nothing on standard error.
void expect_success(const char *command);
// This status, and one line that gives this reason.
enum { FAILED = 1, WRONG_USAGE = 2, MAKE_FAILED = 2 };
void expect_refusal(int status, const char *command, const char *reason);
// Status 0, and the one line of an image that was only silent.
void expect_silent_end(const char *command);
// The path of a file in $T.
const char *shell_scratch(const char *name);
// Called after each test, so that the next gets an empty $T of its own.
void shell_remove_scratch(void);
