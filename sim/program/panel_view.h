// Draws the handheld and its serial text with ncurses.
#pragma once

#include <stdio.h>

#include "../circuit.h"

typedef struct {
    LedMeter leds;
    uint16_t keys_down;
    bool lamp;
    bool was_typed_at; // lately, with a key that the keypad lacks
    uint32_t tone_hz;  // 0 in silence
    const char *serial;
    size_t serial_size;
} PanelView;

// False if the terminal's type is unknown, or cannot move its cursor.
bool panel_view_open(FILE *terminal);
void panel_view_close(void);
void panel_view_draw(const PanelView *view);
