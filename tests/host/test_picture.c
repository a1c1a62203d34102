// Every effect, step by step. A character is 50 ms of one cell: X or O, x or o if dim, '.' if dark.
#include "../../firmware/io/picture.h"
#include "../support/check.h"

enum { STEPS = 40 };

// The picture's round of two seconds with this number, from 0.
static const char *round_of(Picture picture, uint8_t cell, uint8_t round) {
    char steps[STEPS + 1] = "";
    uint8_t step = 0;
    for (size_t count = 0; count < (size_t)(round + 1) * STEPS; count++) {
        Lights lights;
        picture_lights(&picture, step, &lights);
        steps[count % STEPS] = "XOxo"[(lights.in_o >> cell & 1) + 2 * (lights.dim >> cell & 1)];
        if (!(lights.lit >> cell & 1)) {
            steps[count % STEPS] = '.';
        }
        step = picture_next_step(step);
    }
    return formatted("%s", steps);
}

// X has cell 0 and O has cell 1.
#define MARKS .still = {.lit = 0003, .in_o = 0002}
#define SAME NULL

// clang-format off
static const struct {
    Picture picture;
    uint8_t cell;
    const char *first, *later;
} CASES[] = {
    {{MARKS}, 1,
     "OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO", SAME},
    {{MARKS, .one_colour = true}, 1,
     "XXXX....XXXX....XXXX....XXXX....XXXX....", SAME},
    {{MARKS, .accent = 0001, .effect = EFFECT_REFUSED}, 0,
     "X.X.X.X.X.X.X.X.XXXXXXXXXXXXXXXXXXXXXXXX",
     "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"},
    {{{0003, 0002, 0001}, .accent = 0001, .effect = EFFECT_REFUSED}, 0,
     "X.X.X.X.X.X.X.X.xxxxxxxxxxxxxxxxxxxxxxxx",
     "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"},
    {{MARKS, .accent = 0002, .effect = EFFECT_REPLY}, 1,
     "OO..OO..OO..OO..OOOOOOOOOOOOOOOOOOOOOOOO",
     "OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO"},
    {{MARKS, .accent = 0004, .effect = EFFECT_HINT, .turn = MARK_X}, 2,
     "XXXXXXXXXX..........XXXXXXXXXX..........", SAME},
    {{MARKS, .accent = 0004, .effect = EFFECT_HINT, .turn = MARK_O, .one_colour = true}, 2,
     "XXXXXXXXXX..........XXXXXXXXXX..........", SAME},
    {{MARKS, .turn = MARK_X}, 2,
     "........................................",
     "XXX....................................."},
    {{MARKS, .turn = MARK_O, .one_colour = true}, 2,
     "........................................",
     "X.X....................................."},
    {{.turn = MARK_X}, 2,
     "XXX.....................................", SAME},
    {{MARKS, .accent = 0001, .effect = EFFECT_SLOW}, 0,
     "XXXXXXXXXXXXXXX.....XXXXXXXXXXXXXXX.....", SAME},
    {{MARKS, .accent = 0001, .effect = EFFECT_TIE}, 0,
     "....XXXX....XXXX....XXXX....XXXX....XXXX", SAME},
    {{MARKS, .accent = 0001, .effect = EFFECT_TIE}, 1,
     "OOOO....OOOO....OOOO....OOOO....OOOO....", SAME},
    {{MARKS, .accent = 0001, .effect = EFFECT_WIN}, 0,
     "XXXX....XXXX....XXXX....XXXX....XXXX....", SAME},
    {{MARKS, .accent = 0001, .effect = EFFECT_WIN, .one_colour = true}, 0,
     "XXXX....XXXX....XXXX....XXXXXXXXXXXXXXXX", SAME},
    {{MARKS, .accent = 0001, .effect = EFFECT_TRIUMPH}, 0,
     "XX..XX..XX..XX..XX..XX......XX......OO..",
     "XX..XX..XX..XX..XX..XX......OO......XX.."},
    {{.accent = 0200, .effect = EFFECT_MENU}, 7,
     "XXXXXxxxxxxxxxx.....XXXXXxxxxxxxxxx.....", SAME},
    {{.effect = EFFECT_MENU}, 1,
     ".....XXXXX.....XXXXX.....XXXXX.....XXXXX", SAME},
};
// clang-format on

TEST(each_effect_keeps_its_rhythm) {
    FOR_EACH(one, CASES) {
        assert_string_equal(round_of(one->picture, one->cell, 0), one->first);
        for (uint8_t round = 1; round < 9; round++) {
            assert_string_equal(round_of(one->picture, one->cell, round),
                                one->later ? one->later : one->first);
        }
    }
}
