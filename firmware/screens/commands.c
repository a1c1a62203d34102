// The commands that work at every prompt. Each is one row of COMMANDS and one function.
#include "commands.h"

#include "../core/hint.h"
#include "../io/parse.h"
#include "../io/print.h"
#include "../session/session.h"
#include "cues.h"
#include "feedback.h"
#include "pin_names.h"
#include "report.h"
#include "scores.h"
#include "set.h"
#include "view.h"

static Prompt refuse_without_game(const Request *request, Refusal reason) {
    feedback_refuse(reason, TEXT("No game is being played.\n"));
    return request->prompt;
}

static Prompt hint(const Request *request) {
    if (!prompt_takes_move(request->prompt)) {
        return refuse_without_game(request, REFUSED_UNKNOWN);
    }
    print_newline();
    Board outcomes;
    const uint8_t cell = hint_work_out(session_game(), &outcomes);
    feedback_note_hint(cell, outcomes.cells[cell]);
    cues_hint(cell);
    view_print_grid(&outcomes);
    print_text(TEXT("With best play W wins, D draws, L loses. Try "));
    view_spell_cell(cell, print_char);
    print_text(TEXT(".\n"));
    return request->prompt;
}

static Prompt undo(const Request *request) {
    if (!prompt_takes_move(request->prompt)) {
        return refuse_without_game(request, REFUSED_NO_UNDO);
    }
    if (session_undo()) {
        view_show();
    } else {
        feedback_refuse(REFUSED_NO_UNDO, TEXT("Nothing to undo.\n"));
    }
    return request->prompt;
}

static Prompt board(const Request *request) {
    if (!prompt_shows_game(request->prompt)) {
        return refuse_without_game(request, REFUSED_UNKNOWN);
    }
    view_print_board();
    return request->prompt;
}

static Prompt menu(const Request *request) {
    // At "Play again?" it counts as an empty line, which is a no and has its own goodbye.
    return request->prompt->kind == PROMPT_AGAIN ? request->prompt->answer(request->argument)
                                                 : BACK_TO_MENU;
}

static Prompt discard(const Request *request) {
    if (request->prompt->kind != PROMPT_MENU) { // anywhere else it is unclear which game is meant
        feedback_refuse(REFUSED_UNKNOWN, TEXT("Go to the menu first: type menu, then discard.\n"));
    } else if (session_can_resume()) {
        session_discard();
        print_text(TEXT("The unfinished game is discarded.\n"));
    } else {
        print_text(TEXT("There is no unfinished game.\n"));
    }
    return request->prompt;
}

static Prompt score(const Request *request) {
    scores_print_all();
    return request->prompt;
}

static Prompt score_reset(const Request *request) {
    session_reset_tallies();
    return score(request);
}

static Prompt seed(const Request *request) {
    int32_t number;
    const char *rest = parse_integer(request->argument, &number);
    if (rest && *rest == '\0' && number >= 0 && number <= UINT16_MAX) {
        session_fix_seed((uint16_t)number);
        print_text(TEXT("Seed set for new games.\n"));
    } else {
        feedback_refuse(REFUSED_UNKNOWN, TEXT("A seed is 0 to 65535.\n"));
    }
    return request->prompt;
}

static Prompt led(const Request *request) {
    const char mark = parse_mark(request->argument[0]);
    const char *number = board_is_mark(mark) ? parse_skip_separators(request->argument + 1) : NULL;
    if (number && *number == '\0') {
        cues_leds_alone(BOARD_ALL_CELLS, mark);
        pin_names_of_colour(mark);
    } else if (number && parse_one_character(number) >= '1' && *number <= '9') {
        const uint8_t cell = (uint8_t)(*number - '1');
        cues_leds_alone(board_set_of(cell), mark);
        pin_names_of_led(cell, mark);
    } else {
        feedback_refuse(REFUSED_UNKNOWN,
                        TEXT("An LED is x1 to x9 or o1 to o9; x or o alone is all nine.\n"));
    }
    return request->prompt;
}

static Prompt state(const Request *request) {
    report_print(request->prompt);
    return request->prompt;
}

static Prompt set(const Request *request) {
    set_run(request->prompt, request->argument);
    return request->prompt;
}

static Prompt help(const Request *request);

// A name, an example of its argument, its function, and any other fields of CommandSpec.
#define COMMAND_WITH(name, example, function, ...)                                                 \
    {TABLE_TEXT(name), TABLE_TEXT(example), .run = (function), __VA_ARGS__}
// The same for a command that takes no argument.
#define COMMAND(name, function, ...) COMMAND_WITH(name, "", function, __VA_ARGS__)

static const FLASH CommandSpec COMMANDS[] = {
    COMMAND("hint", hint),
    COMMAND("undo", undo),
    COMMAND("board", board),
    COMMAND("menu", menu),
    COMMAND("quit", menu, .is_unlisted = true),
    COMMAND("discard", discard),
    COMMAND("score", score),
    COMMAND("score reset", score_reset),
    COMMAND_WITH("seed", "N", seed),
    COMMAND_WITH("led", "x1", led),
    COMMAND_WITH("set", "level easy", set, .keeps = KEEPS_RESULT),
    COMMAND("state", state, .keeps = KEEPS_ALL),
    COMMAND("help", help, .is_unlisted = true),
    COMMAND("?", help, .is_unlisted = true),
};
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

Command commands_at(uint8_t index) {
    return index < COMMAND_COUNT ? &COMMANDS[index] : NO_COMMAND;
}

static Prompt help(const Request *request) {
    print_text(request->prompt->help);
    const FLASH char *separator = TEXT("Commands: ");
    for (uint8_t index = 0; index < COMMAND_COUNT; index++) {
        Command command = &COMMANDS[index];
        if (!command->is_unlisted) {
            print_text(separator);
            print_text(command->name);
            if (command->example[0] != '\0') {
                print_char(' ');
                print_text(command->example);
            }
            separator = TEXT(", ");
        }
    }
    print_text(
        TEXT("\nundo also brings a replaced game back: undo all your moves, then menu and 3.\n"
             "Keypad: 1-9 choose or move (1 X, 2 O), 0 hint, * undo, # menu\n"));
    return request->prompt;
}

static bool fits(Command command, const char *argument) {
    return *argument == '\0' || command->example[0] != '\0';
}

// "score reset" begins with "score" too, so a command whose argument fits comes first.
Command commands_find(const char *line) {
    Command with_wrong_argument = NO_COMMAND;
    for (uint8_t index = 0; index < COMMAND_COUNT; index++) {
        Command command = &COMMANDS[index];
        const char *argument = parse_words(line, command->name);
        if (argument && fits(command, argument)) {
            return command;
        }
        if (argument) {
            with_wrong_argument = command;
        }
    }
    return with_wrong_argument;
}

Keeps commands_keeps(Command command, const char *line) {
    if (command == NO_COMMAND) {
        return KEEPS_ROW; // this line may be its column
    }
    return fits(command, parse_words(line, command->name)) ? command->keeps : KEEPS_NOTHING;
}

Prompt commands_run(Command command, const char *line, Prompt prompt) {
    const Request request = {prompt, parse_words(line, command->name)};
    if (!fits(command, request.argument)) {
        feedback_refuse(REFUSED_UNKNOWN, TEXT("Unknown argument. Type help.\n"));
        return prompt;
    }
    return command->run(&request);
}
