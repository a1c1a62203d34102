// The dialogue of the game for two players.
#include "two_players.h"

#include "../io/parse.h"
#include "../io/print.h"
#include "../session/session.h"
#include "again.h"
#include "cues.h"
#include "feedback.h"
#include "view.h"

static const FLASH char HELP[] = "A move is a row and a column from 0 to 2, like 1 1.\n";

static const FLASH PromptSpec ROW, COLUMN, AGAIN;
static int32_t waiting_row;

Prompt two_players_resume(void) {
    view_show();
    return &ROW;
}

static Prompt new_game(void) {
    session_start_two_players();
    view_show_new_game();
    return &ROW;
}

Prompt two_players_start(void) {
    print_text(TEXT("Welcome to Play Tic Tac Toe V1.0\n"));
    return new_game();
}

static Prompt play(uint8_t cell) {
    feedback_clear(); // an earlier move on this line may have been refused
    const MoveResult result = session_play(cell, view_show_move);
    if (result != MOVE_PLAYED) {
        cues_refusal(cell);
        if (result == MOVE_TAKEN) {
            feedback_refuse(REFUSED_TAKEN, TEXT("That location is already full. Try again.\n"));
        } else {
            feedback_refuse(REFUSED_NO_CELL, TEXT("That is not a valid location. Try again.\n"));
        }
        return &ROW;
    }
    const Game *game = session_game();
    const GameStatus status = game_status(game);
    if (status == GAME_GOES_ON) {
        return &ROW;
    }
    print_with(status == GAME_TIED ? TEXT("The game is a tie.") : TEXT("% is the winner!"),
               game_last_mover(game));
    print_text(TEXT(" After "));
    print_number(game_plays(game));
    print_text(TEXT(" plays.\n"));
    return &AGAIN;
}

// Integers are a stream: a line may hold half a move, or several.
static Prompt read_integers(Prompt prompt, const char *text) {
    text = parse_skip_separators(text);
    while (*text && prompt != &AGAIN) {
        int32_t number;
        text = parse_integer(text, &number);
        if (!text) {
            feedback_refuse(REFUSED_NO_CELL, TEXT("Bad Integer Entered. Try Again.\n"));
            return &ROW;
        }
        if (prompt == &ROW) {
            waiting_row = number;
            prompt = &COLUMN;
            continue;
        }
        prompt = play(board_cell_at(waiting_row, number));
        if (*text && prompt == &ROW) {
            prompt->ask();
            print_newline();
        }
    }
    return prompt;
}

// A whole move takes no notice of a waiting row, so that a stray number shifts no later move.
static Prompt answer(Prompt prompt, const char *line) {
    int32_t row;
    int32_t column;
    if (parse_whole_move(line, &row, &column)) {
        return play(board_cell_at(row, column));
    }
    return read_integers(prompt, line);
}

static void ask_row(void) {
    print_with(TEXT("'%', choose your location (row, column): "), game_mover(session_game()));
}

static Prompt answer_row(const char *line) {
    return answer(&ROW, line);
}

static const FLASH PromptSpec ROW = {PROMPT_MOVE, ask_row, HELP, .answer = answer_row};

static void ask_column(void) {
    print_text(TEXT("Column: "));
}

static Prompt answer_column(const char *line) {
    return answer(&COLUMN, line);
}

static Prompt keep_row(Keeps keeps) {
    return keeps == KEEPS_ROW ? &COLUMN : &ROW;
}

static const FLASH PromptSpec COLUMN = {PROMPT_COLUMN, ask_column, HELP, .answer = answer_column,
                                        .keep_only = keep_row};

static Prompt answer_again(const char *line) {
    if (again_is_yes(line)) {
        return new_game();
    }
    print_text(TEXT("Thank you for using Play Tic Tac Toe V1.0\n"));
    return BACK_TO_MENU;
}

static const FLASH PromptSpec AGAIN = {PROMPT_AGAIN, again_ask, TABLE_TEXT(AGAIN_HELP),
                                       .answer = answer_again};
