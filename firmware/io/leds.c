// Keeps a picture moving on the LED grid, and starts its tune with it.
#include "leds.h"

#include "../../hal/hal.h"

enum { FRAMES_IN_STEP = PICTURE_STEP_MS / HAL_FRAME_MS, STEP_OF_NEXT = 500 / PICTURE_STEP_MS };

static struct {
    Picture shown, next;
    Tune next_tune;
    Lights override;
    bool has_next, is_overridden, is_dark;
    uint8_t step, frame_in_step;
} leds;

static void draw(void) {
    Lights lights = leds.override;
    if (leds.is_dark) {
        lights.lit = BOARD_NO_CELLS;
    } else if (!leds.is_overridden) {
        picture_lights(&leds.shown, leds.step, &lights);
    }
    hal_leds_show(lights.lit, lights.in_o, lights.dim);
}

void leds_show(const Picture *picture, Tune tune) {
    leds.shown = *picture;
    leds.has_next = false;
    leds.step = 0;
    leds.frame_in_step = 0;
    draw();
    sound_play(tune);
}

void leds_show_next(const Picture *picture, Tune tune) {
    leds.next = *picture;
    leds.next_tune = tune;
    leds.has_next = true;
}

void leds_override(Lights lights) {
    leds.override = lights;
    leds.is_overridden = true;
    draw();
}

void leds_end_override(void) {
    if (leds.is_overridden) {
        leds.is_overridden = false;
        draw();
    }
}

void leds_set_dark(bool is_dark) {
    leds.is_dark = is_dark;
    draw();
}

void leds_animate(void) {
    leds.frame_in_step++;
    if (leds.frame_in_step < FRAMES_IN_STEP) {
        return;
    }
    leds.frame_in_step = 0;
    leds.step = picture_next_step(leds.step);
    if (leds.has_next && leds.step >= STEP_OF_NEXT) {
        leds_show(&leds.next, leds.next_tune);
    } else {
        draw();
    }
}
