// The build in words. Each function prints one phrase, which needs no escaping in JSON or Markdown.
// Text between backquotes is a line to type.
#pragma once

#include "build.h"

enum { WORDS_SHOPPING_LINES = 8, WORDS_HOLE_LINES = 5 };

// How to read the names of holes.
extern const char *const WORDS_HOLES[WORDS_HOLE_LINES];

// As the board and the datasheets call it: "D10".
void words_pin(uint8_t pin);
// As it is printed on an Uno: "~10".
void words_pin_label(uint8_t pin);
void words_spot(Spot spot);
// What the part is, and where each of its ends goes.
void words_part(const Build *build, const Part *part);
void words_shopping_line(const Build *build, uint8_t line);
