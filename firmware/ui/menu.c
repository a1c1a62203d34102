// The menu and its settings.
#include "menu.h"

#include "../store/store.h"
#include "../version.h"
#include "computer.h"
#include "leds.h"
#include "parse.h"
#include "print.h"
#include "session.h"
#include "two_players.h"
#include "wiring.h"

#define KEY(digit) (1U << (digit) >> 1) // key 1 is cell 0
#define LEVEL_KEY(level) (3 + (level))

void menu_print_opponent(Opponent opponent) {
    static const FLASH char NAMES[OPPONENT_COUNT][sizeof "Two players"] = {"Two players", "Easy",
                                                                           "Medium", "Unbeatable"};
    print_text(NAMES[opponent]);
}

void menu_print(void) {
    const Settings *settings = &store_record.settings;
    print_text(TEXT("\nTic-Tac-Toe " VERSION "\n"
                    "  1  Two players (rows and columns 0-2)\n"
                    "  2  Play the computer (rows and columns 1-3)\n"));
    if (game_is_unfinished(&session_game)) {
        print_text(TEXT("  3  Resume the unfinished game\n"));
    }
    for (Opponent level = OPPONENT_EASY; level < OPPONENT_COUNT; level++) {
        if (level != OPPONENT_EASY) {
            print_char(' ');
        }
        print_with(level == settings->level ? TEXT(" [%] ") : TEXT("  %  "),
                   (char)('0' + LEVEL_KEY(level)));
        menu_print_opponent(level);
    }
    print_text(TEXT("\n  7  First move: "));
    print_text(settings->computer_first ? TEXT("computer") : TEXT("you"));
    print_text(TEXT("\n  8  LEDs: "));
    print_text(settings->one_colour ? TEXT("one") : TEXT("two"));
    print_text(TEXT("-colour\n"
                    "  9  Wiring test\n"
                    "Type help at any prompt.\n"));
}

void menu_light(void) {
    const Settings *settings = &store_record.settings;
    CellSet chosen = (CellSet)KEY(LEVEL_KEY(settings->level));
    if (settings->computer_first) {
        chosen |= KEY(7);
    }
    if (settings->one_colour) {
        chosen |= KEY(8);
    }
    CellSet others = chosen ^ BOARD_ALL_CELLS;
    if (!game_is_unfinished(&session_game)) {
        others ^= KEY(3);
    }
    leds_show_cells(others, chosen);
}

void menu_explain(void) {
    print_text(TEXT("Type a number from the menu.\n"));
}

Prompt menu_answer(const char *text) {
    Settings *settings = &store_record.settings;
    const char choice = parse_one_character(text);
    if (choice == '1') {
        return two_players_start();
    }
    if (choice == '2') {
        return computer_start();
    }
    if (choice == '3' && game_is_unfinished(&session_game)) {
        session_show();
        return session_move_prompt();
    }
    if (choice == '9') {
        return wiring_start();
    }
    if (choice >= '4' && choice <= '6') {
        settings->level = (uint8_t)(choice - '0' - LEVEL_KEY(0));
    } else if (choice == '7') {
        settings->computer_first ^= 1;
    } else if (choice == '8') {
        settings->one_colour ^= 1;
    } else {
        menu_explain();
        return PROMPT_CHOOSE;
    }
    store_save(&session_game);
    return PROMPT_MENU;
}
