// Which LEDs a picture lights as time goes by.
#pragma once

#include "../core/board.h"

enum { PICTURE_STEP_MS = 50 };

// How a picture moves. All but the first act on its accented cells.
typedef enum {
    EFFECT_STILL,
    EFFECT_REFUSED, // they flicker for a moment
    EFFECT_REPLY,   // they blink for a moment
    EFFECT_HINT,    // they blink once a second, half on and half off
    EFFECT_SLOW,    // they go out briefly once a second
    EFFECT_TIE,     // they take turns with the others
    EFFECT_WIN,     // they blink
    EFFECT_TRIUMPH, // they blink, in turn with fireworks
    EFFECT_MENU,    // they fade away over and over, and a light sweeps the top row
} Effect;

typedef struct {
    CellSet lit;
    CellSet in_o; // cells that have O's colour whenever they are lit
    CellSet dim;
} Lights;

typedef struct {
    Lights still;
    CellSet accent;
    Effect effect;
    char turn; // the mark whose turn the free cells flash for, or 0
    bool one_colour;
} Picture;

// A picture starts at step 0.
uint8_t picture_next_step(uint8_t step);
void picture_lights(const Picture *picture, uint8_t step, Lights *lights);
