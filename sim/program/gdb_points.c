// The breakpoints and watchpoints that gdb has set.
#include "gdb_points.h"

#include "gdb_memory.h"

enum { MOST_POINTS = 256 };

static struct {
    Point point;
    uint8_t seen[CHIP_RAM_END + 1]; // what a watchpoint's bytes were after the last step
} slots[MOST_POINTS];
static size_t slot_count;

static bool is_breakpoint(const Point *point) {
    return point->kind <= POINT_HARDWARE_BREAK;
}

bool gdb_points_add(Uno *uno, Point point) {
    if (slot_count == MOST_POINTS || point.size > sizeof slots->seen) {
        return false;
    }
    for (uint32_t offset = 0; offset < point.size; offset++) {
        if (!gdb_memory_read(uno, point.address + offset, &slots[slot_count].seen[offset])) {
            return false;
        }
    }
    slots[slot_count++].point = point;
    return true;
}

void gdb_points_remove(Point point) {
    for (size_t index = 0; index < slot_count; index++) {
        const Point *old = &slots[index].point;
        if (old->kind == point.kind && old->address == point.address && old->size == point.size) {
            slots[index] = slots[--slot_count];
            return;
        }
    }
}

void gdb_points_remove_all(void) {
    slot_count = 0;
}

bool gdb_points_break_at(uint32_t address) {
    for (size_t index = 0; index < slot_count; index++) {
        if (is_breakpoint(&slots[index].point) && slots[index].point.address == address) {
            return true;
        }
    }
    return false;
}

// By comparing, a change is seen whatever made it: a store, a call, an interrupt or the EEPROM.
static bool has_changed(Uno *uno, const Point *point, uint8_t *seen) {
    bool is_different = false;
    for (uint32_t offset = 0; offset < point->size; offset++) {
        const uint8_t before = seen[offset];
        gdb_memory_read(uno, point->address + offset, &seen[offset]);
        is_different = is_different || seen[offset] != before;
    }
    return is_different;
}

const Point *gdb_points_step(Uno *uno) {
    bool is_store = false;
    const bool is_awake = uno->chip.avr->state == cpu_Running;
    const uint32_t accessed = is_awake ? gdb_memory_next_access(uno, &is_store) : 0;
    chip_step(&uno->chip);
    const Point *hit = NULL;
    for (size_t index = 0; index < slot_count; index++) {
        const Point *point = &slots[index].point;
        const bool is_touched = accessed && accessed - point->address < point->size;
        if ((point->kind == POINT_WRITE && has_changed(uno, point, slots[index].seen)) ||
            (point->kind == POINT_READ && is_touched && !is_store) ||
            (point->kind == POINT_ACCESS && is_touched)) {
            hit = point;
        }
    }
    return hit;
}
