// The command `set`: changes one setting, and starts a game again if nobody has moved in it.
#include "set.h"

#include "../io/print.h"
#include "../session/session.h"
#include "cues.h"
#include "feedback.h"
#include "settings.h"
#include "view.h"

static void redraw_leds(Prompt prompt) {
    if (prompt_shows_game(prompt)) {
        cues_game();
    } else if (prompt->kind == PROMPT_MARK) {
        cues_marks_to_choose();
    } else {
        cues_menu();
    }
}

// A game takes these when it starts. Any other setting holds at once.
static bool is_for_new_games(Setting setting) {
    return setting == SETTING_LEVEL || setting == SETTING_RULES ||
           setting == SETTING_COMPUTER_FIRST;
}

// What the game took at its start, which the setting may have left behind.
static uint8_t value_in_game(const Game *game, Setting setting) {
    if (setting == SETTING_RULES) {
        return (uint8_t)game->rules;
    }
    if (!game_has_computer(game)) {
        return session_setting(setting);
    }
    return setting == SETTING_LEVEL ? (uint8_t)game->setup.opponent : game->setup.computer_first;
}

void set_run(Prompt prompt, const char *argument) {
    Setting setting;
    uint8_t value;
    if (!settings_parse(argument, &setting, &value)) {
        feedback_refuse(REFUSED_UNKNOWN, TEXT("You can set "));
        settings_print_choices();
        print_text(TEXT(".\n"));
        return;
    }
    const Game *game = session_game();
    const bool affects_game = prompt_takes_move(prompt) && is_for_new_games(setting);
    const bool is_for_this_game = affects_game && !game_has_persons_move(game);
    const bool restarts = is_for_this_game && value != value_in_game(game, setting);
    session_change_setting(setting, value);
    if (setting == SETTING_COMPUTER_FIRST) {
        session_choose_next_starter(value, is_for_this_game);
    }
    if (restarts) {
        session_restart(setting == SETTING_COMPUTER_FIRST ? value : game->setup.computer_first);
    }

    print_text(TEXT("Saved: "));
    print_text(settings_name(setting));
    print_char(' ');
    print_text(settings_word(setting, value));
    print_text(affects_game && !is_for_this_game ? TEXT(", from the next game.\n") : TEXT(".\n"));
    if (restarts) {
        view_show_new_game();
    } else if (!prompt_shows_game(prompt) || !is_for_new_games(setting)) {
        redraw_leds(prompt);
    }
}
