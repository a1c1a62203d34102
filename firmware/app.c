// Hands each line and key to the prompt that is waiting for it, and asks the next.
#include "app.h"

#include "io/keypad.h"
#include "io/leds.h"
#include "io/line.h"
#include "io/print.h"
#include "io/rest.h"
#include "io/sound.h"
#include "io/wait.h"
#include "screens/commands.h"
#include "screens/cues.h"
#include "screens/feedback.h"
#include "screens/keys.h"
#include "screens/menu.h"
#include "screens/report.h"
#include "screens/two_players.h"
#include "screens/wiring.h"
#include "session/session.h"

// The record separator. It tells a program that the answer to its ENQ begins.
enum { RS = 0x1E };

static Prompt current;

static void ask(Prompt next) {
    current = next == BACK_TO_MENU ? menu_open(current) : next;
    current->ask();
}

// Returns the prompt that comes next.
static Prompt answer(LineEvent event, const char *line, Command command) {
    if (event == LINE_TOO_LONG) {
        feedback_refuse(REFUSED_UNKNOWN, TEXT("Line too long. Try again.\n"));
        return current;
    }
    if (event == LINE_LOST) {
        feedback_refuse(REFUSED_LOST, TEXT("Input was lost. Try again.\n"));
        return two_players_drop_row(current);
    }
    if (current->kind == PROMPT_WIRING) {
        if (command != NO_COMMAND) {
            commands_run(command, line, menu_light());
        }
        return current->answer(line);
    }
    if (command != NO_COMMAND) {
        return commands_run(command, line, current);
    }
    if (*line == '\0' && current->kind != PROMPT_AGAIN) {
        return current;
    }
    return current->answer(line);
}

// A hint blinks for as long as the state reports it.
static void end_feedback(void) {
    if (feedback_last()->hint_cell != BOARD_NO_CELL) {
        cues_game();
    }
    feedback_clear();
}

static void take_line(LineEvent event) {
    const char *line = line_text();
    const Command command = event == LINE_READY ? commands_find(line) : NO_COMMAND;
    const Keeps keeps = commands_keeps(command, line);
    session_mix_seed();
    leds_end_override();
    if (keeps != KEEPS_ALL) {
        end_feedback();
    }
    if (keeps != KEEPS_ALL && command != NO_COMMAND) {
        current = two_players_drop_row(current);
    }
    if (keeps == KEEPS_NOTHING && current->kind == PROMPT_MENU_AFTER_GAME) {
        current = menu_light();
    }
    ask(answer(event, line, command));
}

static void take_key(char label) {
    leds_end_override();
    const bool was_lit = rest_note_key();
    if (label == KEYPAD_LOST) {
        line_erase();
        print_newline();
        take_line(LINE_LOST);
        return;
    }
    if (!was_lit) {
        return;
    }
    end_feedback();
    const Prompt without_row = two_players_drop_row(current); // a key is a whole move
    if (current->kind == PROMPT_WIRING) {
        if (!wiring_take_key(label)) {
            ask(BACK_TO_MENU);
        }
    } else if (current->kind == PROMPT_MENU_AFTER_GAME) {
        // Someone who sees only the LEDs does not know yet that this is the menu.
        current = menu_light();
    } else if (keys_enter_line(without_row->kind, label)) {
        current = without_row;
    } else {
        feedback_refuse(REFUSED_UNKNOWN, TEXT(""));
    }
}

void app_init(void) {
    keypad_init();
    line_init();
    rest_init();
    sound_init();
    session_init();
    feedback_clear();
    leds_end_override();
    current = BACK_TO_MENU;
    ask(BACK_TO_MENU);
}

static void answer_enq(void) {
    print_char(RS);
    report_print(current);
}

static void use_idle_time(void) {
    if (current->kind == PROMPT_WIRING && !wiring_work()) {
        ask(BACK_TO_MENU);
    }
    rest_power_down_if_due();
    wait_a_moment();
}

void app_poll(void) {
    const LineEvent event = line_poll(answer_enq, keypad_is_waiting());
    if (event == LINE_UNFINISHED) {
        use_idle_time();
    } else if (event == LINE_YIELDS_TO_KEY) {
        take_key(keypad_take());
    } else {
        take_line(event);
    }
}
