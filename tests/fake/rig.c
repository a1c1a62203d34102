// The test rig on the fake HAL.
#include "../support/rig.h"

#include "../../firmware/app.h"
#include "../support/check.h"
#include "fake_hal.h"

enum { QUIET_US = 20000, FRAME_US = RIG_FRAME_MS * 1000 };

static bool has_booted;

void rig_cycle_power(void) {
    fake_cut_power((uint8_t)random_below(256));
    has_booted = false;
}

uint8_t *rig_eeprom(void) {
    return fake.eeprom;
}

static void step(void) {
    if (has_booted) {
        app_poll();
        return;
    }
    has_booted = true;
    fake.on_output = rig_on_output;
    hal_init();
    app_init();
}

void rig_run_us(uint32_t microseconds) {
    for (const uint64_t end_us = fake.now_us + microseconds; fake.now_us < end_us;) {
        step();
    }
}

void rig_run_until_idle(void) {
    do {
        step();
    } while (fake.now_us < fake.busy_until_us + QUIET_US);
}

static void (*each_frame)(void);

static void call_if_frame_begins(void) {
    if (fake.now_us % FRAME_US == 0) {
        each_frame();
    }
}

void rig_run_frames(uint32_t count, void (*each)(void)) {
    each_frame = each;
    fake.on_sleep = call_if_frame_begins;
    rig_run_us(count * FRAME_US);
    fake.on_sleep = NULL;
}

void rig_send(uint16_t byte) {
    fake_send(byte);
}

void rig_hold_keys(const char *labels) {
    static const char ALL[] = RIG_KEY_LABELS;
    fake.keys_down = 0;
    for (; *labels; labels++) {
        fake.keys_down |= (uint16_t)(1U << (strchr(ALL, *labels) - ALL));
    }
}

LedSample rig_sample_leds(void) {
    rig_run_us(RIG_SAMPLE_MS * 1000);
    const uint32_t lit = fake.x_lit | (uint32_t)fake.o_lit << BOARD_CELLS;
    return (LedSample){lit, lit & (fake.dim | (uint32_t)fake.dim << BOARD_CELLS)};
}

uint32_t rig_tone(void) {
    return fake.pitch == HAL_SILENCE ? 0 : 250000U / fake.pitch;
}

void rig_set_worn(uint16_t address, bool is_worn) {
    fake.is_worn[address] = is_worn;
}

bool rig_is_powered_down(void) {
    return fake.is_powered_down;
}

uint32_t rig_rounds_of(uint32_t all) {
    return all;
}
