// What the parts are plugged into: the breadboard, the Uno and the keypad, and where each spot
// lies.
#include "scenery.h"

#include <stdio.h>

#include "../../hal/pins.h"
#include "words.h"

enum { UNO_LEFT = 10, UNO_WIDTH = 270, UNO_HEIGHT = 210, RIBBON_LEFT = 166, RIBBON_Y = -380 };
enum { GAP = 2 * PITCH, RAIL_DISTANCE = 3 * PITCH };

// As on an Uno R3 with its USB socket on the left.
static Point point_of_pin(int pin) {
    if (pin >= PIN_A0 && pin <= PIN_A5) {
        return (Point){UNO_LEFT + 200 + (pin - PIN_A0) * PITCH,
                       SCENERY_UNO_TOP + UNO_HEIGHT - PITCH};
    }
    const int place = pin == BUILD_GND ? 14 : pin;
    return (Point){UNO_LEFT + (place < PIN_D8 ? 250 : 244) - place * PITCH,
                   SCENERY_UNO_TOP + PITCH};
}

Point scenery_point_of(Spot spot) {
    const int x = (spot.number - 1) * PITCH;
    switch (spot.row) {
    case ROW_UNO:
        return point_of_pin(spot.number);
    case ROW_RIBBON:
        return (Point){RIBBON_LEFT + x, RIBBON_Y};
    case ROW_TOP_RAIL:
        return (Point){x, -RAIL_DISTANCE};
    case ROW_BOTTOM_RAIL:
        return (Point){x, SCENERY_LAST_ROW_Y + RAIL_DISTANCE};
    default:
        return (Point){x, ('j' - spot.row) * PITCH + (spot.row < 'f' ? GAP : 0)};
    }
}

void scenery_label(Point at, int size, const char *colour, const char *text) {
    printf("<text x=\"%d\" y=\"%.1f\" font-size=\"%d\" fill=\"%s\">%s</text>\n", at.x,
           at.y + size * 0.36, size, colour, text);
}

static void draw_box(int x, int y, int width, int height, int radius, const char *colour) {
    printf("<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"%s\"/>\n", x, y,
           width, height, radius, colour);
}

// One dot for each pitch, to the right from here.
static void draw_holes(Point first, int count, const char *colour) {
    printf("<path d=\"M%d %dh%d\" stroke=\"%s\" stroke-width=\"3.2\" stroke-dasharray=\"0 %d\"/>\n",
           first.x, first.y, (count - 1) * PITCH + 1, colour, PITCH);
}

static void draw_rails(char row, int outwards) {
    for (uint8_t column = 1; column <= BUILD_COLUMNS; column++) {
        const Point hole = scenery_point_of((Spot){column, row});
        if (build_rail_has_hole(column) && !build_rail_has_hole((uint8_t)(column - 1))) {
            const int count = column + 4 <= BUILD_COLUMNS ? 5 : BUILD_COLUMNS + 1 - column;
            draw_holes(hole, count, "#77736a");
            draw_holes((Point){hole.x, hole.y + outwards * PITCH}, count, "#c4bfb3");
        }
    }
}

void scenery_draw_column_numbers(void) {
    printf("<g stroke=\"#e9e4d8\" stroke-width=\"3\" paint-order=\"stroke\">\n");
    for (uint8_t column = 1; column <= BUILD_COLUMNS; column++) {
        if (column == 1 || column % 5 == 0) {
            const Point top = scenery_point_of((Spot){column, ROW_TOP_RAIL});
            const Point bottom = scenery_point_of((Spot){column, ROW_BOTTOM_RAIL});
            char number[4];
            snprintf(number, sizeof number, "%d", column);
            scenery_label((Point){top.x, top.y - 2 * PITCH}, 9, "#444", number);
            scenery_label((Point){bottom.x, bottom.y + 2 * PITCH}, 9, "#444", number);
        }
    }
    printf("</g>\n");
}

void scenery_pin_label(uint8_t pin, const char *highlight) {
    const Point at = point_of_pin(pin);
    const int y = at.y + (at.y > SCENERY_UNO_TOP + PITCH ? -18 : 19);
    if (highlight) {
        draw_box(at.x - 5, y - 13, 10, 26, 4, "#fff");
    }
    printf("<text transform=\"translate(%d %d)rotate(-90)\" font-size=\"%s\" fill=\"%s\">",
           at.x + 3, y, highlight ? "9\" font-weight=\"bold" : "8", highlight ? highlight : "#fff");
    words_pin_label(pin);
    printf("</text>\n");
}

static void draw_breadboard(void) {
    draw_box(-18, -57, 326, 224, 6, "#e9e4d8");
    draw_box(-18, 50, 326, 10, 0, "#d3cdbf");
    for (char row = 'a'; row <= 'j'; row++) {
        const Point first = scenery_point_of((Spot){1, row});
        draw_holes(first, BUILD_COLUMNS, "#77736a");
        scenery_label((Point){BUILD_COLUMNS * PITCH + 1, first.y}, 8, "#555", (char[]){row, '\0'});
    }
    draw_rails(ROW_TOP_RAIL, -1);
    draw_rails(ROW_BOTTOM_RAIL, 1);
}

static void draw_uno(void) {
    const int top = SCENERY_UNO_TOP;
    draw_box(UNO_LEFT, top, UNO_WIDTH, UNO_HEIGHT, 8, "#00708a");
    draw_box(UNO_LEFT - 14, top + 38, 62, 46, 2, "#c3c8ce");
    draw_box(UNO_LEFT - 6, top + 162, 54, 36, 2, "#1c1e21");
    draw_box(UNO_LEFT + 112, top + 128, 142, 32, 2, "#26292d");
    scenery_label((Point){UNO_LEFT + 17, top + 61}, 10, "#333", "USB");
    scenery_label((Point){UNO_LEFT + 160, top + 85}, 18, "#fff", "Arduino Uno");
    draw_box(UNO_LEFT + 69, top + 5, 100, 10, 1, "#1c1e21");
    draw_box(UNO_LEFT + 175, top + 5, 80, 10, 1, "#1c1e21");
    draw_box(UNO_LEFT + 105, top + 195, 80, 10, 1, "#1c1e21");
    draw_box(UNO_LEFT + 195, top + 195, 60, 10, 1, "#1c1e21");
    draw_holes((Point){UNO_LEFT + 74, top + PITCH}, 3, "#8a9096");
    draw_holes((Point){UNO_LEFT + 110, top + 200}, 8, "#8a9096");
    for (uint8_t pin = 0; pin <= BUILD_GND; pin++) {
        draw_holes(point_of_pin(pin), 1, "#8a9096");
        scenery_pin_label(pin, NULL);
    }
}

void scenery_keypad(Point corner, int key_size) {
    const int margin = key_size / 5;
    const int stride = key_size + margin;
    draw_box(corner.x, corner.y, 4 * stride + margin, 4 * stride + margin, 6, "#26292d");
    for (int key = 0; key < 16; key++) {
        const Point at = {corner.x + margin + key % 4 * stride,
                          corner.y + margin + key / 4 * stride};
        draw_box(at.x, at.y, key_size, key_size, 3, key % 4 == 3 ? "#6b727c" : "#2f6fd0");
        scenery_label((Point){at.x + key_size / 2, at.y + key_size / 2}, key_size * 3 / 5, "#fff",
                      (char[]){"123A456B789C*0#D"[key], '\0'});
    }
}

static void draw_ribbon(void) {
    draw_box(RIBBON_LEFT - 5, RIBBON_Y - 32, 80, 28, 0, "#d5dae0");
    draw_box(RIBBON_LEFT - 5, RIBBON_Y - 5, 80, 10, 1, "#1c1e21");
    for (uint8_t pin = 1; pin <= BUILD_RIBBON_PINS; pin++) {
        const Point at = scenery_point_of((Spot){pin, ROW_RIBBON});
        draw_holes(at, 1, "#8a9096");
        scenery_label((Point){at.x, at.y - 13}, 9, "#222", (char[]){(char)('0' + pin), '\0'});
    }
}

void scenery_draw(void) {
    draw_breadboard();
    draw_uno();
    draw_ribbon();
    scenery_keypad((Point){RIBBON_LEFT - 15, RIBBON_Y - 130}, 20);
    scenery_label((Point){65, RIBBON_Y - 90}, 9, "#555", "The keypad is drawn smaller.");
    scenery_label((Point){65, RIBBON_Y - 77}, 9, "#555", "All else is to scale.");
}
