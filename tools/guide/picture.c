// Draws a layout's parts where the description puts them.
#include <stdio.h>
#include <stdlib.h>

#include "../../hal/pins.h"
#include "scenery.h"
#include "words.h"
#include "writers.h"

#define MM ((double)PITCH / 2.54)
#define LED_RADIUS (5.8 / 2 * MM)
#define PIEZO_RADIUS (12.0 / 2 * MM)
#define RESISTOR_LENGTH (6.5 * MM)
#define RESISTOR_WIDTH (2.3 * MM)

enum { TOP_LED_Y = -15, LED_SPACING = 70, PAIR_OFFSET = 12 };

static const char *colour_of(const Part *part) {
    static const char *const COLOURS[] = {
        [FOR_X] = RED,         [FOR_O] = GREEN,        [FOR_BOTH] = RED,
        [FOR_ROW] = "#1f6fd6", [FOR_KEYS] = "#c98a00", [FOR_SOUND] = "#8b46c7",
        [FOR_GROUND] = "#222",
    };
    return COLOURS[part->purpose];
}

static Point end_of(const Part *part, uint8_t end) {
    return scenery_point_of(part->ends[end]);
}

static void draw_leg(Point from, Point to) {
    printf("<path class=\"leg\" d=\"M%d %dL%d %d\" stroke=\"#5b6068\" stroke-width=\"1.8\"/>\n",
           from.x, from.y, to.x, to.y);
}

static void draw_round_body(Point centre, double radius, const char *colour) {
    printf("<circle class=\"body\" cx=\"%d\" cy=\"%d\" r=\"%.2f\" fill=\"%s\"/>\n", centre.x,
           centre.y, radius, colour);
}

static void draw_led(const Build *build, const Part *led) {
    Point centre = {(build_column_of(led->cell) - 1) * PITCH,
                    TOP_LED_Y + led->cell / BUILD_SIDE * LED_SPACING};
    if (build->layout == LAYOUT_EIGHTEEN) {
        centre.x += led->purpose == FOR_X ? -PAIR_OFFSET : PAIR_OFFSET;
    }
    for (uint8_t end = 0; end < build_end_count(led); end++) {
        draw_leg(centre, end_of(led, end));
    }
    draw_round_body(centre, LED_RADIUS, colour_of(led));
    if (led->purpose == FOR_BOTH) {
        printf("<path d=\"M%d %.2fa1 1 0 0 1 0 %.2f\" fill=\"" GREEN "\"/>\n", centre.x,
               centre.y - LED_RADIUS, 2 * LED_RADIUS);
    }
    scenery_label(centre, 12, "#fff", (char[]){(char)('1' + led->cell), '\0'});
}

static Point middle_of(const Part *part) {
    return (Point){(end_of(part, 0).x + end_of(part, 1).x) / 2,
                   (end_of(part, 0).y + end_of(part, 1).y) / 2};
}

static void draw_resistor(const Part *part) {
    static const char *const BANDS[] = {"#f07800", "#f07800", "#6b3d16", "#b8941f"};
    const Point centre = middle_of(part);
    const double top = centre.y - RESISTOR_WIDTH / 2;
    draw_leg(centre, end_of(part, 0));
    draw_leg(centre, end_of(part, 1));
    printf(
        "<rect class=\"body\" x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" rx=\"3\" fill=\"#d9b779\"/>\n",
        centre.x - RESISTOR_LENGTH / 2, top, RESISTOR_LENGTH, RESISTOR_WIDTH);
    for (int band = 0; band < 4; band++) {
        printf("<rect x=\"%d\" y=\"%.2f\" width=\"2.4\" height=\"%.2f\" fill=\"%s\"/>\n",
               centre.x - 9 + band * 4 + band / 3 * 3, top, RESISTOR_WIDTH, BANDS[band]);
    }
}

static void draw_piezo(const Part *part) {
    const Point centre = middle_of(part);
    draw_round_body(centre, PIEZO_RADIUS, "#26292d");
    scenery_label(centre, 9, "#fff", "piezo");
    scenery_label((Point){centre.x + 9, centre.y - 14}, 11, "#fff", "+");
}

// Across the gap it bends round the middle LED.
static void draw_link(const Build *build, const Part *part) {
    const Point from = end_of(part, 0);
    const Point to = end_of(part, 1);
    printf("<path class=\"link\" d=\"M%d %d", from.x, from.y);
    if (from.x == to.x) {
        const int bend =
            (build->layout == LAYOUT_EIGHTEEN ? 18 : 9) * (part->purpose == FOR_X ? -1 : 1);
        printf("L%d %dL%d %d", from.x + bend, from.y + PITCH, to.x + bend, to.y - PITCH);
    }
    printf("L%d %d\" stroke=\"%s\" stroke-width=\"3.4\"/>\n", to.x, to.y, colour_of(part));
}

// Its pin's name stands on it too, so that the eye need not follow the whole wire.
static void draw_tag(const Part *wire, Point at) {
    printf("<rect x=\"%d\" y=\"%d\" width=\"24\" height=\"12\" rx=\"6\" fill=\"%s\"/>\n", at.x - 12,
           at.y - 6, colour_of(wire));
    printf("<text x=\"%d\" y=\"%d\" font-size=\"8.5\" fill=\"#fff\">", at.x, at.y + 3);
    words_pin_label(wire->ends[0].number);
    printf("</text>\n");
}

// From the top of the Uno it goes round the left, in a lane of its own.
static void draw_wire(const Part *wire, int *lanes_used) {
    const Point from = end_of(wire, 0);
    const Point to = end_of(wire, 1);
    const bool is_analog = wire->ends[0].number >= PIN_A0 && wire->ends[0].number <= PIN_A5;
    Point tag;
    printf("<g class=\"pin\">\n");
    scenery_pin_label(wire->ends[0].number, colour_of(wire));
    printf("</g>\n");
    printf("<path stroke=\"%s\" stroke-width=\"3.4\" d=\"M%d %d", colour_of(wire), from.x, from.y);
    if (wire->purpose == FOR_KEYS) {
        printf("C%d %d %d %d %d %d\"/>\n", from.x, from.y - 25, to.x, to.y + 25, to.x, to.y);
        return;
    }
    if (is_analog) {
        tag = (Point){to.x + (wire->purpose == FOR_X ? -8 : 8), -66};
        printf("C%d %d %d %d %d %dV%d\"/>\n", from.x, from.y + 45, to.x, -115, to.x, -72, to.y);
    } else {
        const int lane = 6 * (*lanes_used)++;
        const int aside =
            to.x > 3 * PITCH ? (to.y > 0 ? 15 : -15) : 0; // clear of the holes on the way
        tag = (Point){-32, to.y + aside};
        printf("V%dH%dV%dH%dL%d %d\"/>\n", SCENERY_UNO_TOP - 30 + lane, -74 + lane, tag.y,
               to.x - abs(aside), to.x, to.y);
    }
    draw_tag(wire, tag);
}

void write_picture(const Build *build) {
    printf(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-85 -520 405 697\" width=\"810\" fill=\"none\""
        " stroke-linecap=\"round\" stroke-linejoin=\"round\" text-anchor=\"middle\""
        " font-family=\"DejaVu Sans, Verdana, sans-serif\">\n<title>%s on a breadboard</title>\n"
        "<rect x=\"-85\" y=\"-520\" width=\"405\" height=\"697\" fill=\"#fff\"/>\n",
        build->title);
    scenery_draw();
    int lanes_used = 0;
    for (uint8_t index = 0; index < build->part_count; index++) {
        const Part *part = &build->parts[index];
        printf("<g data-part=\"%d\">\n", index);
        if (part->kind == PART_WIRE) {
            draw_wire(part, &lanes_used);
        } else if (part->kind == PART_LINK) {
            draw_link(build, part);
        } else if (part->kind == PART_RESISTOR) {
            draw_resistor(part);
        } else if (part->kind == PART_LED) {
            draw_led(build, part);
        } else {
            draw_piezo(part);
        }
        for (uint8_t end = 0; end < build_end_count(part); end++) {
            printf(
                "<circle class=\"end\" cx=\"%d\" cy=\"%d\" r=\"2.4\" fill=\"#fff\" stroke=\"#222\" stroke-width=\"1.4\"/>\n",
                end_of(part, end).x, end_of(part, end).y);
        }
        printf("</g>\n");
    }
    scenery_draw_column_numbers();
    printf("</svg>\n");
}
