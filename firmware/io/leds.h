// Keeps a picture moving on the LED grid, and starts its tune with it.
#pragma once

#include "picture.h"
#include "sound.h"

// Replaces the picture, and any that was still to come.
void leds_show(const Picture *picture, Tune tune);
// Shows this one half a second after the last began.
void leds_show_next(const Picture *picture, Tune tune);
// Shows these lights instead of the picture, until leds_end_override. The picture's time runs on.
void leds_override(Lights lights);
void leds_end_override(void);
// The picture is kept while the grid is dark.
void leds_set_dark(bool is_dark);
// Call once a frame.
void leds_animate(void);
