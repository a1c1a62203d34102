// The breakpoints and watchpoints that gdb has set.
#pragma once

#include "../uno.h"

// Numbered as in gdb's Z packet.
typedef enum { POINT_BREAK, POINT_HARDWARE_BREAK, POINT_WRITE, POINT_READ, POINT_ACCESS } PointKind;

typedef struct {
    PointKind kind;
    uint32_t address, size;
} Point;

// False if there is no room for it, or no memory where it lies.
bool gdb_points_add(Uno *uno, Point point);
void gdb_points_remove(Point point);
void gdb_points_remove_all(void);

bool gdb_points_break_at(uint32_t address);
// Runs one step of the chip, and returns the watchpoint that it set off, if any.
const Point *gdb_points_step(Uno *uno);
