// The one description of the handheld: its parts, their holes, and the steps that add them.
//
// Each column of the grid has an X strip and an O strip, either side of its centre. Its resistors
// feed them in the upper half, and links carry them across the gap. The top and bottom LEDs have
// their cathodes in the rails, and the middle ones in the strip at the centre, below the gap.
#include "build.h"

#include <assert.h>

#include "../../hal/pins.h"

// The rails are 17 holes apart, so this spacing makes the grid a square.
enum { FIRST_CENTRE = 11, CELL_SPACING = 7, RESISTOR_SPAN = 4, PIEZO_COLUMN = 2 };
enum { TOP, MIDDLE, BOTTOM };

static Spot at(int column, char row) {
    return (Spot){(uint8_t)column, row};
}

static Spot uno(int pin) {
    return at(pin, ROW_UNO);
}

uint8_t build_end_count(const Part *part) {
    return part->purpose == FOR_BOTH ? 3 : 2;
}

uint8_t build_column_of(uint8_t cell) {
    return (uint8_t)(FIRST_CENTRE + cell % BUILD_SIDE * CELL_SPACING);
}

// In fives, from column 3.
bool build_rail_has_hole(uint8_t column) {
    return column >= 3 && column % 6 != 2;
}

static Spot rail_near(int column, uint8_t row) {
    return at(build_rail_has_hole((uint8_t)column) ? column : column - 1,
              row == TOP ? ROW_TOP_RAIL : ROW_BOTTOM_RAIL);
}

static void begin_step(Build *build, Check check, const char *title, const char *note) {
    assert(build->step_count < BUILD_MOST_STEPS);
    build->steps[build->step_count++] = (Step){.title = title, .note = note, .check = check};
}

static Part *add(Build *build, PartKind kind, Purpose purpose, Spot from, Spot to) {
    assert(build->part_count < BUILD_MOST_PARTS);
    Part *part = &build->parts[build->part_count++];
    *part = (Part){kind, purpose, (uint8_t)(build->step_count - 1), 0, {from, to}};
    return part;
}

static int strip_of(uint8_t cell, Purpose colour) {
    return build_column_of(cell) + (colour == FOR_X ? -1 : 1);
}

static void add_feed(Build *build, uint8_t column, Purpose colour) {
    const bool is_x = colour == FOR_X;
    const int strip = strip_of(column, colour);
    const int far_end = is_x ? strip + RESISTOR_SPAN : strip - RESISTOR_SPAN;
    const char lane = is_x ? 'i' : 'h';
    add(build, PART_WIRE, colour, uno(is_x ? PIN_X_ANODE(column) : PIN_O_ANODE(column)),
        at(far_end, 'j'));
    add(build, PART_RESISTOR, colour, at(far_end, lane), at(strip, lane));
}

static Spot anode_of(uint8_t cell, Purpose colour) {
    return at(strip_of(cell, colour), "jfa"[cell / BUILD_SIDE]);
}

static Spot cathode_of(const Build *build, uint8_t cell, Purpose colour) {
    const uint8_t row = cell / BUILD_SIDE;
    if (row == MIDDLE) {
        return at(build_column_of(cell), colour == FOR_O ? 'd' : 'e');
    }
    const bool is_one_of_a_pair = build->layout == LAYOUT_EIGHTEEN;
    return rail_near(is_one_of_a_pair ? strip_of(cell, colour) : build_column_of(cell), row);
}

// Whatever it takes for this cell to show this colour, once its strip is fed.
static void add_light(Build *build, uint8_t cell, Purpose colour) {
    Step *step = &build->steps[build->step_count - 1];
    *(colour == FOR_X ? &step->x_cells : &step->o_cells) |= (uint16_t)(1U << cell);
    const bool has_both = build->layout == LAYOUT_TWO_COLOUR;
    if (has_both && colour == FOR_O) {
        return; // it came with the X
    }
    Part *led = add(build, PART_LED, has_both ? FOR_BOTH : colour, anode_of(cell, colour),
                    cathode_of(build, cell, colour));
    led->ends[2] = anode_of(cell, FOR_O);
    led->cell = cell;
}

static void add_cell(Build *build, uint8_t cell) {
    const Purpose last_colour = build->layout == LAYOUT_NINE ? FOR_X : FOR_O;
    for (Purpose colour = FOR_X; colour <= last_colour; colour++) {
        const int strip = strip_of(cell, colour);
        if (cell / BUILD_SIDE == TOP) {
            add_feed(build, cell, colour);
        } else if (cell / BUILD_SIDE == BOTTOM) {
            add(build, PART_LINK, colour, at(strip, 'g'), at(strip, 'd'));
        }
    }
    for (Purpose colour = FOR_X; colour <= last_colour; colour++) {
        add_light(build, cell, colour);
    }
}

#define RESISTOR_NOTE "A resistor may lie either way round."

static void add_top_row(Build *build) {
    begin_step(
        build, CHECK_LEDS, "The first light",
        build->layout == LAYOUT_TWO_COLOUR
            ? "The middle leg is the longest. The red and the green leg look alike, so put the LED in either way. If it lights green in the check, turn it round. " RESISTOR_NOTE
            : "An LED works only one way round. It has a long leg, and a short one beside the flat spot on its rim. " RESISTOR_NOTE);
    add(build, PART_WIRE, FOR_ROW, uno(PIN_LED_ROW(TOP)), rail_near(3, TOP));
    add_feed(build, 0, FOR_X);
    add_light(build, 0, FOR_X);
    if (build->layout != LAYOUT_NINE) {
        begin_step(build, CHECK_LEDS, "Its second colour",
                   "Green gets a wire and a resistor of its own.");
        add_feed(build, 0, FOR_O);
        add_light(build, 0, FOR_O);
    }
    begin_step(build, CHECK_LEDS, "Cell 2", "The same again, seven columns to the right.");
    add_cell(build, 1);
    begin_step(build, CHECK_LEDS, "Cell 3", "Once more, and the top row is done.");
    add_cell(build, 2);
}

static void add_bottom_row(Build *build) {
    begin_step(
        build, CHECK_LEDS, "Cell 7",
        "A link is a short, stiff wire that lies flat. Bend each link to the side, as in the picture, so that it leaves room for an LED in the middle of the breadboard.");
    add(build, PART_WIRE, FOR_ROW, uno(PIN_LED_ROW(BOTTOM)), rail_near(3, BOTTOM));
    add_cell(build, 6);
    begin_step(build, CHECK_LEDS, "Cells 8 and 9", "The same twice more.");
    add_cell(build, 7);
    add_cell(build, 8);
}

static void add_middle_row(Build *build) {
    const int feed = FIRST_CENTRE - 5;
    begin_step(
        build, CHECK_LEDS, "Cell 4",
        "The LEDs of the middle row stand over the breadboard's centre gap, with legs on both sides.");
    add(build, PART_WIRE, FOR_ROW, uno(PIN_LED_ROW(MIDDLE)), at(feed, 'a'));
    add(build, PART_LINK, FOR_ROW, at(feed, 'c'), at(build_column_of(3), 'c'));
    add_cell(build, 3);
    begin_step(build, CHECK_LEDS, "Cells 5 and 6", "Two links carry the middle row on.");
    for (uint8_t cell = 4; cell <= 5; cell++) {
        const char lane = cell == 4 ? 'b' : 'c';
        add(build, PART_LINK, FOR_ROW, at(build_column_of(cell) - CELL_SPACING, lane),
            at(build_column_of(cell), lane));
        add_cell(build, cell);
    }
}

static void add_keypad(Build *build) {
    begin_step(
        build, CHECK_KEYS, "The keypad",
        "With the keys facing you and the ribbon hanging down, count its pins from the left. A keypad of twelve keys has only seven pins, so leave out the last wire in the list.");
    for (int line = 0; line < BUILD_RIBBON_PINS; line++) {
        add(build, PART_WIRE, FOR_KEYS,
            uno(line < 4 ? PIN_KEY_ROW(line) : PIN_KEY_COLUMN(line - 4)), at(line + 1, ROW_RIBBON));
    }
}

// The gap is as wide as its legs are apart.
static void add_piezo(Build *build) {
    const int feed = PIEZO_COLUMN + RESISTOR_SPAN;
    begin_step(
        build, CHECK_SOUND, "Sound, if you like",
        "Kits often have two buzzers. The active one has a sticker on top and a sealed bottom; take the other, the passive one. Its + is marked on top. Use 330 ohms here, not 220, or a coil buzzer draws too much current. To turn the sound off later, pull out the wire to GND.");
    add(build, PART_WIRE, FOR_SOUND, uno(PIN_KEY_LAMP), at(feed, 'j'));
    add(build, PART_RESISTOR, FOR_SOUND, at(feed, 'i'), at(PIEZO_COLUMN, 'i'));
    add(build, PART_PIEZO, FOR_SOUND, at(PIEZO_COLUMN, 'f'), at(PIEZO_COLUMN, 'e'));
    add(build, PART_WIRE, FOR_GROUND, uno(BUILD_GND), at(PIEZO_COLUMN, 'a'));
}

Build build_of(Layout layout) {
    static const char *const NAMES[LAYOUT_COUNT][3] = {
        {"two-colour", "Nine two-colour LEDs", "The best result: X is red and O is green."},
        {"eighteen", "Eighteen plain LEDs",
         "For a bag of LEDs: a red and a green one in each cell."},
        {"nine", "Nine plain LEDs",
         "For a starter kit, with the fewest wires. X is steady and O blinks."},
    };
    Build build = {.layout = layout,
                   .name = NAMES[layout][0],
                   .title = NAMES[layout][1],
                   .good_for = NAMES[layout][2]};
    add_top_row(&build);
    add_bottom_row(&build);
    add_middle_row(&build);
    add_keypad(&build);
    add_piezo(&build);
    return build;
}
