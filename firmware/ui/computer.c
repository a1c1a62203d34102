// The dialogue of the game against the computer.
#include "computer.h"

#include "../core/opponent.h"
#include "../store/store.h"
#include "leds.h"
#include "parse.h"
#include "print.h"
#include "session.h"

Prompt computer_start(void) {
    leds_show_cells(1U << 0, 1U << 1); // key 1 is X and key 2 is O
    print_text(TEXT("Welcome to Tic-Tac-Toe!\n\n"));
    return PROMPT_MARK;
}

void computer_ask(Prompt prompt) {
    print_text(prompt == PROMPT_MARK ? TEXT("Would you like to play as X or O: ")
                                     : TEXT("Please enter your move: "));
}

void computer_explain(Prompt prompt) {
    print_text(prompt == PROMPT_MARK
                   ? TEXT("Please enter X or O.\n")
                   : TEXT("Please enter a row and a column from 1 to 3, like 22.\n"));
}

// A move and its reply are saved as one change, so a resumed game is always at the player's turn.
static void reply(const FLASH char *announcement) {
    const uint8_t cell = opponent_choose(&session_game);
    game_play(&session_game, cell);
    session_commit();
    print_text(announcement);
    session_show_with_sign(SIGN_REPLY, cell);
}

Prompt computer_answer_mark(const char *text) {
    char mark = board_capitalize(parse_one_character(text));
    if (mark == '0') {
        mark = MARK_O;
    }
    if (!board_is_mark(mark)) {
        computer_explain(PROMPT_MARK);
        return PROMPT_MARK;
    }
    const Settings *settings = &store_record.settings;
    session_start((Opponent)settings->level, mark, settings->computer_first);
    if (settings->computer_first) {
        reply(TEXT("Computer's move!\n"));
    } else {
        session_show();
    }
    return PROMPT_MOVE;
}

Prompt computer_answer_move(const char *text) {
    const uint8_t cell = board_cell_from_digits(parse_two_digits(text));
    const MoveResult result = game_play(&session_game, cell);
    if (result == MOVE_TAKEN) {
        leds_show_game(&session_game, SIGN_REFUSED, cell);
        print_text(TEXT("That spot is already taken!\n"));
        return PROMPT_MOVE;
    }
    if (result != MOVE_PLAYED) {
        computer_explain(PROMPT_MOVE);
        return PROMPT_MOVE;
    }
    const bool needs_reply = game_is_unfinished(&session_game);
    if (!needs_reply) {
        session_commit();
    }
    session_show();
    if (needs_reply) {
        reply(TEXT("Counter move!\n"));
    }
    const GameStatus status = game_status(&session_game);
    if (status == GAME_GOES_ON) {
        return PROMPT_MOVE;
    }
    print_with(status == GAME_TIED ? TEXT("It's a tie!") : TEXT("% wins!"),
               game_last_mover(&session_game));
    print_text(TEXT("\n***Game Over***\n"));
    return PROMPT_RESULT;
}
