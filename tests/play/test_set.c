// The command `set`.
#include "../support/state.h"
#include "../support/talk.h"

#define OPENS "Computer's move!\n"

static const char *field_now(const char *path) {
    state_ask();
    return state_word(path);
}

TEST(set_works_at_every_prompt_and_is_saved) {
    static const struct {
        const char *line, *name, *word;
    } CASES[] = {
        {"set level medium", "level", "medium"},
        {"SET  Level Perfect ", "level", "unbeatable"},
        {"set level easy", "level", "easy"},
        {"set level unbeatable", "level", "unbeatable"},
        {"set rules vanishing", "rules", "vanishing"},
        {"set rules classic", "rules", "classic"},
        {"set leds one-colour", "leds", "one"},
        {"set leds two", "leds", "two"},
        {"set leds one", "leds", "one"},
        {"set leds two-color", "leds", "two"},
        {"set first you", "first", "you"},
        {"set first computer", "first", "computer"},
    };
    FOR_EACH(route, ROUTES) {
        go_to(route);
        FOR_EACH(one, CASES) {
            const char *text = type(one->line);
            assert_contains(text, formatted("\nSaved: %s %s.\n", one->name, one->word));
            assert_ends_with(text, prompt_afresh(route));
            assert_string_equal(field_now(one->name), one->word);
        }
        assert_contains(reboot(), "[6] Unbeatable\n  7  First move: computer\n");
    }
}

TEST(a_wrong_set_lists_the_choices) {
    new_board();
    assert_contains(type("set"),
                    "\nYou can set level easy|medium|unbeatable, rules classic|vanishing,"
                    " first you|computer, leds one|two");
}

TEST(before_a_persons_move_the_game_starts_again_under_the_new_setting) {
    go_to(&ROUTES[AT_MOVE]);
    assert_string_equal(last_board(type("set level medium")), ".........");
    assert_string_equal(field_now("game.opponent"), "medium");
    assert_contains(type("set first computer"), OPENS);
    assert_contains(type("set rules vanishing"), "vanishes.\n" OPENS);
    reboot();
    type("3");
    assert_string_equal(field_now("game.rules"), "vanishing");
    assert_string_equal(last_board(type("set first you")), ".........");
    assert_lacks(reboot(), "Resume");
    type("set first computer\n1\nset rules classic\nset first computer");
    assert_string_equal(field_now("game.opponent"), "human");
    assert_string_equal(state_word("game.rules"), "classic");
}

TEST(only_set_first_changes_who_starts) {
    go_to(&ROUTES[AT_SERIES_AGAIN]);
    assert_contains(type("y"), OPENS); // though the setting says "you"
    assert_contains(type("set level easy"), OPENS);
    assert_lacks(type("set first you"), OPENS);
    assert_string_equal(field_now("game.next"), "computer");
}

TEST(a_value_that_the_game_has_already_changes_nothing_in_it) {
    static const char *const SAME[] = {"level easy", "rules classic", "first computer"};
    new_board();
    type("seed 1\n7\n*\nseed 2");
    state_ask();
    char before[400];
    snprintf(before, sizeof before, "%s", state_field("game"));
    FOR_EACH(choice, SAME) {
        assert_string_equal(type(formatted("set %s", *choice)),
                            formatted("set %s\nSaved: %s.\n" YOUR_MOVE, *choice, *choice));
        assert_string_equal(field_now("game"), before);
    }
}

// Its rules show it, since a restart would take the ones that are set now.
TEST(the_level_or_first_move_that_holds_does_not_restart_two_players) {
    static const char *const SAME[] = {"level easy", "first computer"};
    new_board();
    type("7\n1\n1 1\nset rules vanishing\nundo");
    FOR_EACH(choice, SAME) {
        assert_string_equal(type(formatted("set %s", *choice)),
                            formatted("set %s\nSaved: %s.\n" X_TO_MOVE, *choice, *choice));
        assert_string_equal(field_now("game.rules"), "classic");
    }
}

TEST(who_starts_next_survives_a_restart_of_this_game) {
    new_board();
    type("*\n22\nset first you\nundo\nset level medium\nset first you\nset rules vanishing");
    assert_string_equal(field_now("game.next"), "you");
}

TEST(a_series_alternates_from_a_new_starter) {
    new_board();
    type("*\n22\nset first you\nundo\nset first computer");
    assert_string_equal(field_now("game.next"), "you");
}

TEST(set_first_reaches_a_series_that_waits_or_was_just_replaced) {
    static const char *const SLIPS[] = {"1\nset first you", "1\n1 1\nset first you\nundo"};
    FOR_EACH(lines, SLIPS) {
        new_board();
        type(formatted("*\n22\nmenu\n%s", *lines));
        reboot();
        type("3");
        assert_string_equal(field_now("game.next"), "you");
    }
}

// By the board's own list, so that a new setting is tested too.
TEST(every_listed_choice_survives_a_reset) {
    new_board();
    char list[256];
    assert_int_equal(sscanf(type("set"), "set You can set %255[^.]", list), 1);
    for (char *rest = list, *words; (words = strsep(&rest, ","));) {
        words += *words == ' ';
        const char *name = strsep(&words, " ");
        for (const char *word; (word = strsep(&words, "|"));) {
            type(formatted("set %s %s", name, word));
            reboot();
            assert_string_equal(field_now(name), word);
        }
    }
}

TEST(after_a_move_level_and_rules_wait_for_the_next_game) {
    go_to(&ROUTES[AT_MOVE]);
    const char *board = formatted("%s", last_board(type("22")));
    assert_string_equal(type("set level medium"),
                        "set level medium\nSaved: level medium, from the next game.\n" YOUR_MOVE);
    assert_string_equal(last_board(type("set rules vanishing\nboard")), board);
    assert_string_equal(field_now("game.opponent"), "easy");
    assert_string_equal(state_word("game.rules"), "classic");
}

TEST(set_first_names_who_starts_the_next_game_of_a_series_through_a_reset) {
    new_board();
    type("seed 1\n6\n*\n11");
    assert_string_equal(field_now("game.next"), "computer");
    type("set first you");
    reboot();
    assert_ends_with(type("seed 1\n3\n12\n21"), PLAY_AGAIN);
    assert_string_equal(field_now("game.next"), "you");
    assert_lacks(type("y"), OPENS);
    assert_ends_with(type("11\n12\n21"), PLAY_AGAIN);
    assert_string_equal(field_now("game.next"), "computer");
    assert_lacks(type("set first you\nset first computer\nset first you\ny"), OPENS);
}

TEST(set_leaves_a_result_lit) {
    new_board();
    type(LOSE_AS_O "\nset level easy\nset leds two");
    assert_string_equal(field_now("game.result"), "X");
    assert_int_equal(rig_sample_leds().lit >> 9, 0013);
    assert_string_equal(press("1"), "");
}

TEST(the_leds_change_at_once_at_every_prompt) {
    FOR_EACH(route, ROUTES) {
        go_to(route);
        if (route > &ROUTES[AT_MARK] && route < &ROUTES[AT_AGAIN]) {
            press("51");
        }
        type("set leds one");
        assert_int_equal(rig_sample_leds().lit >> 9, 0);
        type("set leds two");
        assert_int_not_equal(rig_sample_leds().lit >> 9, 0);
    }
    new_board();
    type("set level medium");
    assert_int_equal(rig_sample_leds().lit >> 9, 0020);
    type("2\nset level easy");
    assert_int_equal(rig_sample_leds().lit, marks_of("XO......."));
}
