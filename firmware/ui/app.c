// Hands each line and key to whoever asked the question, and asks the next.
#include "app.h"

#include "commands.h"
#include "computer.h"
#include "keymap.h"
#include "keypad.h"
#include "line.h"
#include "menu.h"
#include "print.h"
#include "session.h"
#include "two_players.h"
#include "wait.h"
#include "wiring.h"

static Prompt current;

static void ask(Prompt prompt) {
    current = prompt;
    switch (prompt) {
    case PROMPT_MENU:
        current = PROMPT_CHOOSE;
        menu_light();
        // fall through
    case PROMPT_RESULT:
        menu_print();
        // fall through
    case PROMPT_CHOOSE:
        print_text(TEXT("Choose: "));
        break;
    case PROMPT_MARK:
    case PROMPT_MOVE:
        computer_ask(prompt);
        break;
    case PROMPT_ROW:
    case PROMPT_COLUMN:
    case PROMPT_AGAIN:
        two_players_ask(prompt);
        break;
    case PROMPT_WIRING:
        break;
    }
}

static Prompt answer(Prompt prompt, LineEvent event) {
    if (prompt == PROMPT_WIRING) {
        return PROMPT_MENU;
    }
    if (event == LINE_LOST) {
        print_text(TEXT("Input was lost. Try again.\n"));
        return prompt_without_row(prompt);
    }
    if (event == LINE_TOO_LONG) {
        print_text(TEXT("Line too long. Try again.\n"));
        return prompt;
    }
    const char *text = line_text();
    if (commands_answer(&prompt, text)) {
        return prompt;
    }
    if (prompt == PROMPT_AGAIN) {
        return two_players_answer_again(text);
    }
    if (*text == '\0') {
        return prompt;
    }
    if (prompt == PROMPT_CHOOSE) {
        return menu_answer(text);
    }
    if (prompt == PROMPT_MARK) {
        return computer_answer_mark(text);
    }
    if (prompt == PROMPT_MOVE) {
        return computer_answer_move(text);
    }
    return two_players_answer_move(prompt, text);
}

// Returns whether the LEDs were still showing a result.
static bool dismiss_result(void) {
    if (current != PROMPT_RESULT) {
        return false;
    }
    current = PROMPT_CHOOSE;
    menu_light();
    return true;
}

// Returns LINE_READY if the key stood for a line.
static LineEvent take_key(uint8_t key) {
    if (current == PROMPT_WIRING) {
        ask(wiring_answer_key(key));
    } else if (!dismiss_result() && keymap_type(current, keypad_label(key))) {
        current = prompt_without_row(current);
        return line_end();
    }
    return LINE_UNFINISHED;
}

void app_init(void) {
    keypad_init();
    line_init();
    session_init();
    ask(PROMPT_MENU);
}

void app_poll(void) {
    LineEvent event = line_poll();
    if (event == LINE_UNFINISHED) {
        const uint8_t key = keypad_take();
        if (key == KEYPAD_NO_KEY) {
            if (current == PROMPT_WIRING) {
                wiring_poll();
            }
            wait_a_moment();
            return;
        }
        event = take_key(key);
    }
    if (event != LINE_UNFINISHED) {
        session_stir_seed();
        dismiss_result();
        ask(answer(current, event));
    }
}
