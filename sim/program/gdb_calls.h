// Remembers the functions that gdb has called, so that they can return after gdb has left.
#pragma once

#include "../uno.h"

// A function that gdb calls returns to this address, where gdb has a breakpoint.
enum { CALL_RETURNS_TO = 0 };

void gdb_calls_note_halt(const Uno *uno);
void gdb_calls_note_resume(const Uno *uno, bool is_call);
// Each unfinished call will run to its end, and the chip then goes on from where it was called.
void gdb_calls_finish_without_gdb(Uno *uno);
