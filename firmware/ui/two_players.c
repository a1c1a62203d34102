// The dialogue of the game for two players.
#include "two_players.h"

#include "leds.h"
#include "parse.h"
#include "print.h"
#include "session.h"

static const FLASH char NAME[] = " Play Tic Tac Toe V1.0\n";

static int32_t waiting_row;

static Prompt new_game(void) {
    session_start(OPPONENT_HUMAN, MARK_X, false);
    session_show();
    return PROMPT_ROW;
}

Prompt two_players_start(void) {
    print_text(TEXT("Welcome to"));
    print_text(NAME);
    return new_game();
}

Prompt two_players_leave(void) {
    print_text(TEXT("Thank you for using"));
    print_text(NAME);
    return PROMPT_MENU;
}

void two_players_ask(Prompt prompt) {
    if (prompt == PROMPT_AGAIN) {
        print_text(TEXT("Play again? [y/N] "));
    } else if (prompt == PROMPT_COLUMN) {
        print_text(TEXT("Column: "));
    } else {
        print_with(TEXT("'%', choose your location (row, column): "), game_mover(&session_game));
    }
}

static Prompt play(uint8_t cell) {
    const MoveResult result = game_play(&session_game, cell);
    if (result == MOVE_TAKEN) {
        leds_show_game(&session_game, SIGN_REFUSED, cell);
        print_text(TEXT("That location is already full. Try again.\n"));
        return PROMPT_ROW;
    }
    if (result != MOVE_PLAYED) {
        print_text(TEXT("That is not a valid location. Try again.\n"));
        return PROMPT_ROW;
    }
    session_commit();
    session_show();
    const GameStatus status = game_status(&session_game);
    if (status == GAME_GOES_ON) {
        return PROMPT_ROW;
    }
    print_with(status == GAME_TIED ? TEXT("The game is a tie.") : TEXT("% is the winner!"),
               game_last_mover(&session_game));
    print_with(TEXT(" After % plays.\n"), (char)('0' + board_turns(&session_game.board)));
    return PROMPT_AGAIN;
}

Prompt two_players_answer_move(Prompt prompt, const char *text) {
    if (prompt == PROMPT_ROW && parse_is_digit(text[0]) && parse_is_digit(text[1]) && !text[2]) {
        return play(board_cell_at(text[0] - '0', text[1] - '0'));
    }
    text = parse_skip_separators(text);
    while (*text && prompt != PROMPT_AGAIN) {
        int32_t number;
        text = parse_integer(text, &number);
        if (!text) {
            print_text(TEXT("Bad Integer Entered. Try Again.\n"));
            return PROMPT_ROW;
        }
        if (prompt == PROMPT_ROW) {
            waiting_row = number;
            prompt = PROMPT_COLUMN;
            continue;
        }
        prompt = play(board_cell_at(waiting_row, number));
        if (*text && prompt == PROMPT_ROW) {
            two_players_ask(prompt);
            print_newline();
        }
    }
    return prompt;
}

Prompt two_players_answer_again(const char *text) {
    if (parse_one_character(text) == 'y' || parse_is_word(text, TEXT("yes"))) {
        return new_game();
    }
    return two_players_leave();
}
