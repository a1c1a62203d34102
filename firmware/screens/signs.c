// Chooses the picture and the tune for each thing that happens.
#include "signs.h"

#include "../io/leds.h"
#include "../session/session.h"

// The cell that lies where this key does.
#define KEY(digit) (1U << ((digit) - 1))

static void show_still(CellSet lit, CellSet in_o, Tune tune) {
    leds_show(&(Picture){.still = {lit, in_o, 0}, .one_colour = session_settings()->one_colour},
              tune);
}

void signs_menu(void) {
    const Settings *settings = session_settings();
    Picture picture = {.sign = SIGN_MENU};
    picture.still.lit = (CellSet)(KEY(4) << (settings->level - OPPONENT_EASY));
    if (settings->computer_first) {
        picture.still.lit |= KEY(7);
    }
    if (settings->rules == RULES_VANISHING) {
        picture.accent = KEY(8); // just above key 0
    }
    if (game_is_unfinished(session_game())) {
        picture.still.lit |= KEY(3);
        picture.still.dim = KEY(3);
    }
    if (!settings->one_colour) {
        picture.still.in_o = BOARD_ALL_CELLS ^ (KEY(1) | KEY(2) | KEY(3));
    }
    leds_show(&picture, TUNE_NONE);
}

void signs_marks_to_choose(void) {
    show_still(KEY(1) | KEY(2), KEY(2), TUNE_NONE);
}

void signs_one_led(uint8_t cell, char mark) {
    const bool is_first = cell == 0 && mark == MARK_X;
    show_still(board_set_of(cell), mark == MARK_O ? BOARD_ALL_CELLS : BOARD_NO_CELLS,
               is_first ? TUNE_WIN : TUNE_NONE);
}

void signs_leds_alone(CellSet cells, char mark) {
    leds_cover((Lights){.lit = cells, .in_o = mark == MARK_O ? cells : BOARD_NO_CELLS});
}

void signs_empty_board(void) {
    show_still(0, 0, TUNE_NONE);
}

static Tune picture_result(Picture *picture, const Game *game) {
    const GameStatus status = game_status(game);
    if (status == GAME_TIED) {
        picture->accent = picture->still.lit ^ picture->still.in_o;
        picture->sign = SIGN_TIE;
        return TUNE_TIE;
    }
    picture->accent = board_winning_cells(&game->board, game_last_mover(game));
    if (picture->one_colour) {
        picture->still.lit = picture->accent; // blinking O marks would drown it
    }
    if (game_has_computer(game) && status == GAME_OPPONENT_WON) {
        picture->still.dim = picture->accent ^ BOARD_ALL_CELLS;
        picture->sign = SIGN_SLOW;
        return TUNE_LOSS;
    }
    picture->sign = game_has_computer(game) ? SIGN_TRIUMPH : SIGN_WIN;
    return TUNE_WIN;
}

// The marks with a sign on one cell, or else the result. Returns the tune of the last move.
static Tune picture_game(Picture *picture, Sign sign, uint8_t cell) {
    const Game *game = session_game();
    picture->still.in_o = board_cells_of(&game->board, MARK_O);
    picture->still.lit = board_cells_of(&game->board, MARK_X) | picture->still.in_o;
    picture->still.dim = game_fading_cells(game);
    picture->accent = board_set_of(cell);
    picture->sign = sign;
    picture->turn = 0;
    picture->one_colour = session_settings()->one_colour;
    if (game_status(game) != GAME_GOES_ON) {
        return picture_result(picture, game);
    }
    const char mover = game_mover(game);
    if (mover == MARK_O) {
        picture->still.in_o |= picture->still.lit ^ BOARD_ALL_CELLS; // for signs on the free cells
    }
    if (!game_has_computer(game)) {
        picture->turn = mover;
    } else if (picture->still.lit == 0 && sign != SIGN_HINT) {
        // Every cell may be taken, and says so faintly.
        picture->still.lit = BOARD_ALL_CELLS;
        picture->still.dim = BOARD_ALL_CELLS;
        picture->accent = BOARD_ALL_CELLS;
        picture->sign = SIGN_SLOW;
    }
    return mover == MARK_O ? TUNE_X : TUNE_O;
}

static void show_on_game(Sign sign, uint8_t cell, Tune tune) {
    Picture picture;
    picture_game(&picture, sign, cell);
    leds_show(&picture, tune);
}

void signs_game(void) {
    show_on_game(SIGN_STILL, BOARD_NO_CELL, TUNE_NONE);
}

void signs_refusal(uint8_t cell) {
    show_on_game(SIGN_REFUSED, cell, TUNE_REFUSED);
}

void signs_hint(uint8_t cell) {
    show_on_game(SIGN_HINT, cell, TUNE_NONE);
}

void signs_move(void) {
    Picture picture;
    const Tune tune = picture_game(&picture, SIGN_STILL, BOARD_NO_CELL);
    leds_show(&picture, tune);
}

void signs_reply(void) {
    const Game *game = session_game();
    Picture picture;
    const Tune tune = picture_game(&picture, SIGN_REPLY, game->moves[game_remembered(game) - 1]);
    leds_show_next(&picture, tune);
}
