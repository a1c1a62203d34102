// Prints the tallies, and the names that they share with the menu.
#include "scores.h"

#include "../io/print.h"
#include "../session/session.h"

static const FLASH char *const FLASH NAMES[] = {
    [OPPONENT_HUMAN] = TABLE_TEXT("Two players"),
    [OPPONENT_EASY] = TABLE_TEXT("Easy"),
    [OPPONENT_MEDIUM] = TABLE_TEXT("Medium"),
    [OPPONENT_UNBEATABLE] = TABLE_TEXT("Unbeatable"),
};
_Static_assert(sizeof NAMES / sizeof *NAMES == OPPONENT_COUNT, "Give every opponent a name here.");

void scores_print_name(Rules rules, Opponent opponent) {
    // With vanishing marks whoever starts can win, so no level is unbeatable.
    const bool is_perfect = rules == RULES_VANISHING && opponent == OPPONENT_UNBEATABLE;
    print_text(is_perfect ? TEXT("Perfect") : NAMES[opponent]);
}

void scores_print_line(Rules rules, Opponent opponent) {
    const uint16_t *tally = session_tally(rules, opponent);
    scores_print_name(rules, opponent);
    print_text(opponent == OPPONENT_HUMAN ? TEXT(": X ") : TEXT(": you "));
    print_number(tally[GAME_PLAYER_WON]);
    print_text(opponent == OPPONENT_HUMAN ? TEXT(", O ") : TEXT(", computer "));
    print_number(tally[GAME_OPPONENT_WON]);
    print_text(TEXT(", ties "));
    print_number(tally[GAME_TIED]);
    print_newline();
}

void scores_print_all(void) {
    const Rules rules = (Rules)session_setting(SETTING_RULES);
    if (rules == RULES_VANISHING) {
        print_text(TEXT("Vanishing marks\n"));
    }
    for (Opponent opponent = OPPONENT_HUMAN; opponent < OPPONENT_COUNT; opponent++) {
        scores_print_line(rules, opponent);
    }
}
