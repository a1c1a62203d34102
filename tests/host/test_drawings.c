// Holds the committed pictures against the description and the steps, and measures their parts.
#include <math.h>

#include "../support/check.h"
#include "../support/steps.h"

#define PITCH 10.0
#define MM (PITCH / 2.54)

typedef struct {
    double x, y;
} Point;

// All that is within `radius` of the line between two points: a disc, a resistor, a leg.
typedef struct {
    Point from, to;
    double radius;
    size_t part;
    char kind[8]; // body, leg or end
} Shape;

static Shape shapes[400];
static size_t shape_count;

static void read_shape(const char *tag, size_t part) {
    Shape shape = {.part = part};
    Point size;
    if (sscanf(tag, "<circle class=\"%7[a-z]\" cx=\"%lf\" cy=\"%lf\" r=\"%lf\"", shape.kind,
               &shape.from.x, &shape.from.y, &shape.radius) == 4) {
        shape.to = shape.from;
    } else if (sscanf(tag,
                      "<rect class=\"%7[a-z]\" x=\"%lf\" y=\"%lf\" width=\"%lf\" height=\"%lf\"",
                      shape.kind, &shape.from.x, &shape.from.y, &size.x, &size.y) == 5) {
        shape.radius = size.y / 2;
        shape.from = (Point){shape.from.x + shape.radius, shape.from.y + shape.radius};
        shape.to = (Point){shape.from.x + size.x - size.y, shape.from.y};
    } else if (sscanf(tag, "<path class=\"%7[leg]\" d=\"M%lf %lfL%lf %lf\"", shape.kind,
                      &shape.from.x, &shape.from.y, &shape.to.x, &shape.to.y) != 5) {
        return;
    }
    if (strcmp(shape.kind, "body") != 0) {
        shape.radius = 0.3 * MM; // bare wire
    }
    assert_true(shape_count < COUNT(shapes));
    shapes[shape_count++] = shape;
}

static void read_picture(const StepsLayout *layout) {
    static char picture[65536];
    read_file(layout->picture, picture, sizeof picture);
    shape_count = 0;
    size_t part = 0;
    for (const char *tag = strstr(picture, "<g data-part"); tag; tag = strchr(tag + 1, '<')) {
        const char *start = formatted("%.200s", tag);
        sscanf(start, "<g data-part=\"%zu\"", &part);
        read_shape(start, part);
    }
}

static const Shape *shape_of(size_t part, const char *kind, size_t which) {
    for (const Shape *shape = shapes; shape < shapes + shape_count; shape++) {
        if (shape->part == part && strcmp(shape->kind, kind) == 0 && which-- == 0) {
            return shape;
        }
    }
    fail_msg("part %zu lacks a %s", part, kind);
    return shapes;
}

static double distance(Point one, Point other) {
    return hypot(one.x - other.x, one.y - other.y);
}

static Point along(const Shape *shape, int twentieths) {
    return (Point){shape->from.x + (shape->to.x - shape->from.x) * twentieths / 20,
                   shape->from.y + (shape->to.y - shape->from.y) * twentieths / 20};
}

static bool touch(const Shape *one, const Shape *other) {
    for (int here = 0; here <= 20; here++) {
        for (int there = 0; there <= 20; there++) {
            if (distance(along(one, here), along(other, there)) < one->radius + other->radius) {
                return true;
            }
        }
    }
    return false;
}

TEST(the_committed_files_are_what_make_guide_writes) {
    static const char *const FILES[] = {"board.md", "docs/wiring.svg", "docs/build-two-colour.svg",
                                        "docs/build-eighteen.svg", "docs/build-nine.svg"};
    static char committed[65536];
    static char drawn[sizeof committed];
    FOR_EACH(file, FILES) {
        read_file(*file, committed, sizeof committed);
        read_file(formatted("build/drawn/%s", *file), drawn, sizeof drawn);
        if (strcmp(committed, drawn) != 0) {
            fail_msg("%s is out of date: run 'make guide'", *file);
        }
    }
}

// False for a spot that is not on the breadboard.
static bool find_hole(const char *spot, Point *hole) {
    static const char ROWS[] = "T  jihgf  edcba  B"; // one pitch apart
    char row = spot[0] == 't' ? 'T' : 'B';
    int column;
    if (sscanf(spot, "%d%c", &column, &row) != 2 && sscanf(spot, "%*s rail %d", &column) != 1) {
        return false;
    }
    *hole = (Point){(column - 1) * PITCH, (double)(strchr(ROWS, row) - strchr(ROWS, 'j')) * PITCH};
    return true;
}

TEST(each_end_is_drawn_in_the_hole_that_its_step_names) {
    FOR_EACH(layout, STEPS_LAYOUTS) {
        const Steps steps = steps_of(layout);
        read_picture(layout);
        size_t holes = 0;
        for (size_t part = 0; part < steps.part_count; part++) {
            for (size_t end = 0; end < steps.parts[part].end_count; end++) {
                Point hole;
                if (find_hole(steps.parts[part].ends[end], &hole)) {
                    assert_true(distance(shape_of(part, "end", end)->from, hole) < 0.1);
                    holes++;
                }
            }
        }
        assert_true(holes > steps.part_count);
    }
}

TEST(no_part_touches_another_or_covers_its_hole) {
    FOR_EACH(layout, STEPS_LAYOUTS) {
        const Steps steps = steps_of(layout);
        read_picture(layout);
        assert_true(shape_count > 2 * steps.part_count);
        for (const Shape *one = shapes; one < shapes + shape_count; one++) {
            for (const Shape *other = shapes; other < one; other++) {
                if (one->part != other->part && touch(one, other)) {
                    fail_msg("%s\ntouches %s", steps.parts[one->part].text,
                             steps.parts[other->part].text);
                }
            }
        }
    }
}

static void expect_size(size_t part, double millimetres) {
    const Shape *body = shape_of(part, "body", 0);
    assert_true(fabs(distance(body->from, body->to) + 2 * body->radius - millimetres * MM) < 0.2);
}

static double span_of(size_t part) {
    return distance(shape_of(part, "end", 0)->from, shape_of(part, "end", 1)->from);
}

TEST(the_parts_are_to_scale_and_the_cells_make_a_square) {
    FOR_EACH(layout, STEPS_LAYOUTS) {
        const Steps steps = steps_of(layout);
        read_picture(layout);
        Point cells[9] = {0};
        for (size_t part = 0; part < steps.part_count; part++) {
            const char *led = strstr(steps.parts[part].text, "LED ");
            if (led) {
                expect_size(part, 5.8);
                cells[led[4] - '1'] = shape_of(part, "body", 0)->from;
            } else if (steps_is(&steps.parts[part], "Resistor")) {
                expect_size(part, 6.5);
                assert_true(span_of(part) >= 4 * PITCH);
            } else if (steps_is(&steps.parts[part], "Piezo")) {
                expect_size(part, 12);
                assert_true(fabs(span_of(part) - 7.6 * MM) < 0.2);
            }
        }
        const double side = cells[1].x - cells[0].x;
        assert_true(side > 0);
        for (int cell = 0; cell < 9; cell++) {
            const int row = cell / 3;
            const Point wanted = {cells[0].x + cell % 3 * side, cells[0].y + row * side};
            assert_true(distance(cells[cell], wanted) < 0.1);
        }
    }
}

TEST(pins_are_named_as_they_are_printed_on_an_uno) {
    static const char *const PRINTED[] = {"2", "~3", "4",   "~5",  "~6", "7",
                                          "8", "~9", "~10", "~11", "12", "13"};
    static char text[65536];
    read_file("board.md", text, sizeof text);
    FOR_EACH(pin, PRINTED) {
        assert_contains(text, formatted("Wire from pin %s to", *pin));
    }
    FOR_EACH(layout, STEPS_LAYOUTS) {
        read_file(layout->picture, text, sizeof text);
        assert_lacks(text, ">D1");
        FOR_EACH(pin, PRINTED) {
            assert_contains(text, formatted(">%s<", *pin));
        }
    }
}

// board.md says to cut them 4 cm long, with 8 mm bare at each end.
TEST(every_link_can_be_made_from_the_length_that_is_bought) {
    static char picture[65536];
    FOR_EACH(layout, STEPS_LAYOUTS) {
        read_file(layout->picture, picture, sizeof picture);
        assert_contains(picture, "class=\"link\"");
        for (char *at = picture; (at = strstr(at, "class=\"link\" d=\""));) {
            at = strchr(at, 'M');
            double length = 0;
            for (Point last = {0}; *at == 'M' || *at == 'L';) {
                const bool is_drawn = *at == 'L';
                Point next = {.x = strtod(at + 1, &at)};
                next.y = strtod(at, &at);
                length += is_drawn ? distance(last, next) : 0;
                last = next;
            }
            assert_in_range(length / MM + 2 * 8, 25, 40);
        }
    }
}
