// The current game as text: its board and the names of its cells, in that game's own numbering.
#include "view.h"

#include "../io/print.h"
#include "../session/session.h"
#include "cues.h"

static uint8_t first_number(const Game *game) {
    return game_has_computer(game) ? 1 : 0;
}

void view_lower_fading_marks(Board *cells) {
    const CellSet fading = game_fading_cells(session_game());
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        if (fading & board_set_of(cell)) {
            cells->cells[cell] = cells->cells[cell] == MARK_X ? 'x' : 'o';
        }
    }
}

void view_print_grid(const Board *cells) {
    const Game *game = session_game();
    Board shown = *cells;
    view_lower_fading_marks(&shown);
    char text[BOARD_TEXT_SIZE];
    board_to_text(&shown, text, sizeof text, first_number(game),
                  game_has_computer(game) ? '-' : ' ');
    print_from_ram(text);
    print_newline();
}

void view_print_board(void) {
    print_newline();
    if (game_has_computer(session_game())) {
        print_text(TEXT("Tic-Tac-Toe:\n"));
    }
    view_print_grid(&session_game()->board);
}

void view_show(void) {
    cues_game();
    view_print_board();
}

void view_show_move(void) {
    cues_move();
    view_print_board();
}

void view_show_reply(const FLASH char *announcement) {
    cues_reply();
    print_text(announcement);
    view_print_board();
}

void view_show_new_game(void) {
    if (session_game()->rules == RULES_VANISHING) {
        print_text(TEXT("Only 3 marks each! Play a 4th, and your oldest one vanishes.\n"));
    }
    if (session_game()->setup.computer_first) {
        cues_empty_board();
        view_show_reply(TEXT("Computer's move!\n"));
    } else {
        view_show();
    }
}

void view_spell_cell(uint8_t cell, void (*output)(char)) {
    const char first = (char)('0' + first_number(session_game()));
    output((char)(first + cell / BOARD_SIDE));
    if (!game_has_computer(session_game())) {
        output(' ');
    }
    output((char)(first + cell % BOARD_SIDE));
}
