// What both games share: the game in hand, its seed, saving it, and showing it.
#include "session.h"

#include "../../hal/hal.h"
#include "../store/store.h"
#include "leds.h"
#include "print.h"

Game session_game;
static uint16_t next_seed;
static bool seed_is_fixed;

void session_init(void) {
    next_seed = 0;
    seed_is_fixed = false;
    store_load(&session_game);
}

void session_stir_seed(void) {
    // Keys are read once a frame, when the fast counter is always much the same: add the clock.
    if (!seed_is_fixed) {
        next_seed = (uint16_t)(next_seed * 0x6255U + hal_chance() + hal_milliseconds());
    }
}

void session_fix_seed(uint16_t seed) {
    next_seed = seed;
    seed_is_fixed = true;
}

void session_start(Opponent opponent, char player_mark, bool computer_first) {
    const GameSetup setup = {next_seed, opponent, player_mark, computer_first};
    game_start(&session_game, &setup);
    // An empty board is worth a write only if it replaces a saved game.
    if (store_record.move_count > 0) {
        store_save(&session_game);
    }
}

void session_commit(void) {
    const GameStatus status = game_status(&session_game);
    if (status != GAME_GOES_ON) {
        uint16_t *tally = &store_record.tallies[session_game.setup.opponent][status];
        if (*tally < UINT16_MAX) {
            ++*tally;
        }
    }
    store_save(&session_game);
}

void session_print_board(const Board *board) {
    const bool from_one = game_has_computer(&session_game);
    char text[BOARD_TEXT_SIZE];
    board_to_text(board, text, sizeof text, from_one, from_one ? '-' : ' ');
    print_from_ram(text);
    print_newline();
}

void session_show_with_sign(Sign sign, uint8_t cell) {
    leds_show_game(&session_game, sign, cell);
    print_newline();
    if (game_has_computer(&session_game)) {
        print_text(TEXT("Tic-Tac-Toe:\n"));
    }
    session_print_board(&session_game.board);
}

void session_show(void) {
    session_show_with_sign(SIGN_NONE, 0);
}

void session_spell_cell(uint8_t cell, void (*output)(char)) {
    const bool from_one = game_has_computer(&session_game);
    const uint8_t row = cell / BOARD_SIDE;
    const uint8_t column = cell % BOARD_SIDE;
    output((char)('0' + from_one + row));
    if (!from_one) {
        output(' ');
    }
    output((char)('0' + from_one + column));
}

Prompt session_move_prompt(void) {
    return game_has_computer(&session_game) ? PROMPT_MOVE : PROMPT_ROW;
}
