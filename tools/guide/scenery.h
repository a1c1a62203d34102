// What the parts are plugged into: the breadboard, the Uno and the keypad, and where each spot
// lies.
#pragma once

#include "build.h"

// Holes are 2.54 mm apart, which is this far in the picture. Hole 1j is at the origin.
enum { PITCH = 10 };
enum { SCENERY_UNO_TOP = -340, SCENERY_LAST_ROW_Y = 110 };

#define RED "#d92b20"
#define GREEN "#12893f"

typedef struct {
    int x, y;
} Point;

Point scenery_point_of(Spot spot);
void scenery_draw(void);
// They come last, so that no wire hides one.
void scenery_draw_column_numbers(void);
// As it is printed on the Uno. With a colour it stands out.
void scenery_pin_label(uint8_t pin, const char *highlight);
// Centred on that point.
void scenery_label(Point at, int size, const char *colour, const char *text);
void scenery_keypad(Point corner, int key_size);
