// The commands that work at every prompt.
#include "commands.h"

#include <string.h>

#include "../core/hint.h"
#include "../store/store.h"
#include "computer.h"
#include "leds.h"
#include "menu.h"
#include "parse.h"
#include "print.h"
#include "session.h"
#include "two_players.h"

typedef enum {
    HELP,
    QUESTION_MARK,
    MENU,
    QUIT,
    SEED,
    SCORE,
    BOARD,
    HINT,
    UNDO,
    NO_COMMAND
} Command;

static const FLASH char NAMES[NO_COMMAND][sizeof "score"] = {
    "help", "?", "menu", "quit", "seed", "score", "board", "hint", "undo"};

static void help(Prompt prompt) {
    if (prompt == PROMPT_CHOOSE) {
        menu_explain();
    } else if (prompt == PROMPT_MARK || prompt == PROMPT_MOVE) {
        computer_explain(prompt);
    } else {
        print_text(TEXT("A move is a row and a column from 0 to 2, like 1 1.\n"));
    }
    print_text(TEXT("Commands: hint, undo, board, menu, score, score reset, seed N\n"
                    "Keypad: 1-9 choose or move (1 X, 2 O), 0 hint, * undo, # menu\n"));
}

static void seed(const char *argument) {
    int32_t number;
    const char *rest = parse_integer(argument, &number);
    if (!rest || *rest || number < 0 || number > UINT16_MAX) {
        print_text(TEXT("A seed is 0 to 65535.\n"));
        return;
    }
    session_fix_seed((uint16_t)number);
    print_text(TEXT("Seed set for new games.\n"));
}

static void score(void) {
    for (Opponent opponent = OPPONENT_HUMAN; opponent < OPPONENT_COUNT; opponent++) {
        const uint16_t *tally = store_record.tallies[opponent];
        menu_print_opponent(opponent);
        print_text(opponent == OPPONENT_HUMAN ? TEXT(": X ") : TEXT(": you "));
        print_number(tally[GAME_PLAYER_WON]);
        print_text(opponent == OPPONENT_HUMAN ? TEXT(", O ") : TEXT(", computer "));
        print_number(tally[GAME_OPPONENT_WON]);
        print_text(TEXT(", ties "));
        print_number(tally[GAME_TIED]);
        print_newline();
    }
}

static void hint(void) {
    print_newline();
    Board outcomes;
    const uint8_t cell = hint_work_out(&session_game, &outcomes);
    leds_show_game(&session_game, SIGN_HINT, cell);
    session_print_board(&outcomes);
    print_text(TEXT("With best play W wins, D draws, L loses. Try "));
    session_spell_cell(cell, print_char);
    print_text(TEXT(".\n"));
}

static void undo(void) {
    if (game_undo(&session_game)) {
        session_commit();
        session_show();
    } else {
        print_text(TEXT("Nothing to undo.\n"));
    }
}

static Prompt obey(Command command, const char *argument, Prompt prompt) {
    if (command == SEED) {
        seed(argument);
    } else if (command == SCORE && parse_is_word(argument, TEXT("reset"))) {
        memset(store_record.tallies, 0, sizeof store_record.tallies);
        store_save(&session_game);
        score();
    } else if (*argument) {
        print_text(TEXT("Unknown argument. Type help.\n"));
    } else if (command == SCORE) {
        score();
    } else if (command == HELP || command == QUESTION_MARK) {
        help(prompt);
    } else if (command == MENU || command == QUIT) {
        return prompt == PROMPT_AGAIN ? two_players_leave() : PROMPT_MENU;
    } else if (command == BOARD && (prompt_wants_move(prompt) || prompt == PROMPT_AGAIN)) {
        session_show();
    } else if (!prompt_wants_move(prompt)) {
        print_text(TEXT("No game is being played.\n"));
    } else if (command == HINT) {
        hint();
    } else {
        undo();
    }
    return prompt;
}

bool commands_answer(Prompt *prompt, const char *text) {
    for (Command command = HELP; command < NO_COMMAND; command++) {
        const char *argument = parse_word(text, NAMES[command]);
        if (argument) {
            *prompt = obey(command, argument, prompt_without_row(*prompt));
            return true;
        }
    }
    return false;
}
