// The command `set`: changes one setting at any prompt, and leaves that prompt as it is.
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
    return setting == SETTING_LEVEL || setting == SETTING_RULES || setting == SETTING_FIRST;
}

void set_run(Prompt prompt, const char *argument) {
    Choice choice = settings_parse(argument);
    if (!choice) {
        feedback_refuse(REFUSED_UNKNOWN, TEXT("You can set "));
        settings_print_choices();
        print_text(TEXT(".\n"));
        return;
    }
    const Setting setting = choice->setting;
    const bool affects_game = prompt_takes_move(prompt) && is_for_new_games(setting);
    const bool restarts = affects_game && !game_has_persons_move(session_game());
    settings_put(setting, choice->value);
    if (setting == SETTING_FIRST) {
        session_choose_next_starter(choice->value);
    }
    if (restarts) {
        session_restart(setting == SETTING_FIRST ? choice->value
                                                 : session_game()->setup.computer_first);
    }

    print_text(TEXT("Saved: "));
    print_text(settings_name(setting));
    print_char(' ');
    print_text(settings_word(setting, choice->value));
    print_text(affects_game && !restarts ? TEXT(", from the next game.\n") : TEXT(".\n"));
    if (restarts) {
        view_show_new_game();
    } else if (!prompt_shows_game(prompt) || !is_for_new_games(setting)) {
        redraw_leds(prompt);
    }
}
