// Asks the board for its state, and reads the answer with a strict JSON parser.
#pragma once

// Sends ENQ. The answer must be RS, at most 400 bytes of JSON, a line end, and nothing else.
void state_ask(void);
// A field of that answer as JSON, such as "\"X\"" for "game.you"; "" if it is left out.
const char *state_field(const char *path);
// The same without its quotes.
const char *state_word(const char *path);
