// The one place where the firmware waits, and so where all background work is done.
#include "wait.h"

#include "../../hal/hal.h"
#include "../store/store.h"
#include "keypad.h"
#include "leds.h"
#include "rest.h"
#include "sound.h"

static uint16_t frame_began_ms;

void wait_a_moment(void) {
    hal_sleep();
    store_work();
    const uint16_t now_ms = hal_milliseconds();
    if (now_ms == frame_began_ms) {
        return;
    }
    frame_began_ms = now_ms;
    keypad_sample(hal_keys_down());
    sound_work();
    leds_animate();
    rest_count_frame();
    hal_feed_watchdog();
}
