// Chooses the picture on the LED grid and keeps it moving.
#include "leds.h"

#include "../../hal/hal.h"
#include "../store/store.h"

static Picture picture;
static uint8_t step;
static uint8_t step_began_ms;

static void draw(uint8_t new_step) {
    step = new_step;
    step_began_ms = (uint8_t)hal_milliseconds();
    const Lights lights = picture_lights(&picture, step, store_record.settings.one_colour);
    hal_leds_show(lights.x, lights.o);
}

void leds_show_cells(CellSet x_cells, CellSet o_cells) {
    picture = (Picture){.marks = {x_cells, o_cells}, .turn = MARK_EMPTY};
    draw(0);
}

void leds_show_game(const Game *game, Sign sign, uint8_t cell) {
    const Board *board = &game->board;
    picture.marks.x = board_cells_of(board, MARK_X);
    picture.marks.o = board_cells_of(board, MARK_O);
    picture.accent = board_winning_cells(board, game_last_mover(game));
    picture.turn = MARK_EMPTY;
    if (picture.accent) {
        sign = SIGN_WIN;
    } else if (board_is_full(board)) {
        picture.accent = picture.marks.x;
        sign = SIGN_TIE;
    } else {
        const char mover = game_mover(game);
        picture.accent = (CellSet)(1U << cell);
        if (sign == SIGN_HINT && mover == MARK_O) {
            picture.marks.o |= picture.accent;
        }
        if (!game_has_computer(game)) {
            picture.turn = mover;
        }
    }
    picture.sign = sign;
    draw(0);
}

void leds_animate(uint16_t now_ms) {
    if ((uint8_t)(now_ms - step_began_ms) >= PICTURE_STEP_MS) {
        draw(picture_next_step(step));
    }
}
