// Draws the handheld and its serial text with ncurses.
#pragma once

#include "../circuit.h"

typedef struct {
    LedMeter leds;
    uint16_t keys_down;
    bool lamp;
    const char *serial;
    size_t serial_size;
} PanelView;

// False if the terminal's type is unknown.
bool panel_view_open(void);
void panel_view_close(void);
void panel_view_draw(const PanelView *view);
