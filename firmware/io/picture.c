// Which LEDs a picture lights as time goes by.
#include "picture.h"

#include "../core/flash.h"

// Time is counted in steps of PICTURE_STEP_MS. Steps 0 to 39 are played once, and then steps 40
// to 79 repeat for ever.
enum {
    ROUND = 40,        // two seconds
    BRIEF_EFFECT = 16, // the length of a refusal's flicker and of a reply's blinking
    FINALE_FROM = 24,  // for the rest of a round, fireworks or a letter replace a winning line
    FIREWORK = 8,      // the length of one burst; the next has its colours swapped
    TURN_FLASH = 3,    // the length of the flash that shows whose turn it is
    O_BLINK = 4,       // in one colour, an O is on for this long and then off for this long
};

// In octal a digit is a row of the board.
#define LETTER_X ((CellSet)0525)
#define LETTER_O ((CellSet)0757)
#define CENTRE ((CellSet)0020)
#define EDGES ((CellSet)0252)
#define CORNERS ((CellSet)0505)

typedef enum { DARK, DIM, BRIGHT, LIT } Brightness; // LIT is bright or dim, as the picture has it
enum { PHASE_COUNT = 4 };

// Each effect takes its cells through four phases, over and over.
// clang-format off
static const FLASH struct {
    uint8_t steps_in_phase;
    Brightness phases[PHASE_COUNT];
} RHYTHMS[] = {
    [EFFECT_STILL]   = {1, {LIT,    LIT,    LIT,    LIT}},
    [EFFECT_REFUSED] = {1, {BRIGHT, DARK,   BRIGHT, DARK}},
    [EFFECT_REPLY]   = {2, {BRIGHT, DARK,   BRIGHT, DARK}},
    [EFFECT_HINT]    = {5, {BRIGHT, BRIGHT, DARK,   DARK}},
    [EFFECT_SLOW]    = {5, {LIT,    LIT,    LIT,    DARK}},
    [EFFECT_TIE]     = {2, {DARK,   DARK,   BRIGHT, BRIGHT}},
    [EFFECT_WIN]     = {2, {BRIGHT, BRIGHT, DARK,   DARK}},
    [EFFECT_TRIUMPH] = {2, {BRIGHT, DARK,   BRIGHT, DARK}},
    [EFFECT_MENU]    = {5, {BRIGHT, DIM,    DIM,    DARK}},
};
// clang-format on

uint8_t picture_next_step(uint8_t step) {
    return step == 2 * ROUND - 1 ? (uint8_t)ROUND : (uint8_t)(step + 1);
}

static void set_brightness(Lights *lights, CellSet cells, Brightness brightness) {
    if (brightness == DARK) {
        lights->lit &= (CellSet)~cells;
        return;
    }
    lights->lit |= cells;
    if (brightness == DIM) {
        lights->dim |= cells;
    } else if (brightness == BRIGHT) {
        lights->dim &= (CellSet)~cells;
    }
}

// One flash of 150 ms, or for O in one colour two of 50. After a move it waits for a round, so that
// the new mark stands alone; on an empty board it comes at once.
static void flash_turn(const Picture *picture, uint8_t step, Lights *lights) {
    const CellSet free = picture->still.lit ^ BOARD_ALL_CELLS;
    const uint8_t since = free == BOARD_ALL_CELLS ? step % ROUND : (uint8_t)(step - ROUND);
    const bool is_gap = since == 1 && picture->turn == MARK_O && picture->one_colour;
    if (since < TURN_FLASH && !is_gap) {
        lights->lit |= free;
    }
}

// What takes turns with a winning line.
static void show_finale(const Picture *picture, uint8_t step, uint8_t phase, Lights *lights) {
    static const FLASH CellSet BURST[] = {CENTRE, EDGES, CORNERS, 0};
    if (picture->effect == EFFECT_TRIUMPH) {
        lights->lit = BURST[phase];
        lights->in_o = step / FIREWORK % 2 == 1 ? EDGES : CENTRE | CORNERS;
    } else if (picture->effect == EFFECT_WIN && picture->one_colour) {
        // In one colour a blinking line cannot say whose it is.
        lights->lit = picture->accent & picture->still.in_o ? LETTER_O : LETTER_X;
    }
}

void picture_lights(const Picture *picture, uint8_t step, Lights *lights) {
    static const FLASH CellSet SWEEP[] = {0001, 0002, 0004, 0002};
    *lights = picture->still;
    const bool o_is_out = step / O_BLINK % 2 == 1;
    if (o_is_out && (picture->one_colour || picture->effect == EFFECT_TIE)) {
        lights->lit &= (CellSet)~picture->still.in_o;
    }
    if (picture->turn) {
        flash_turn(picture, step, lights);
    }
    const uint8_t phase = step / RHYTHMS[picture->effect].steps_in_phase % PHASE_COUNT;
    const bool is_brief = picture->effect == EFFECT_REFUSED || picture->effect == EFFECT_REPLY;
    if (!is_brief || step < BRIEF_EFFECT) {
        set_brightness(lights, picture->accent, RHYTHMS[picture->effect].phases[phase]);
    }
    if (picture->effect == EFFECT_MENU) {
        set_brightness(lights, SWEEP[phase], BRIGHT);
    }
    if (step % ROUND >= FINALE_FROM) {
        show_finale(picture, step, phase, lights);
    }
    if (picture->one_colour) {
        lights->in_o = 0;
    }
}
