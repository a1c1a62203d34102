// A seeded random walk over lines, keys, noise and resets, held against a model of the manual.
// The text and the state report must both agree with the model, and so with each other.
#include "../support/model.h"
#include "../support/state.h"
#include "../support/talk.h"

enum { STEPS = 6000 };

static void say(const char *text) {
    char line[80]; // `text` may be in one of the buffers that the model uses too
    snprintf(line, sizeof line, "%s", text);
    type(line);
    model_line(line);
}

static const char *any_of(const char *const *texts, size_t count) {
    return texts[random_below((uint32_t)count)];
}
#define ANY_OF(...)                                                                                \
    any_of((const char *const[]){__VA_ARGS__}, COUNT(((const char *const[]){__VA_ARGS__})))

static char any_key(void) {
    const char *keys = model.place == IN_MENU ? "1112222333334567890***#"
                       : model.replaced.move_count > 0
                           ? "123456789123456789*****##"
                           : "112233445566778899123456789123456789***0#";
    return keys[random_below((uint32_t)strlen(keys))];
}

static const char *any_numbers(uint32_t count) {
    const char *line = "";
    for (; count > 0; count--) {
        line = formatted("%s %u", line, random_below(30) ? random_below(3) : 3);
    }
    return line + 1;
}

static const char *any_answer(void) {
    const char *of_key = model_line_of_key(any_key());
    const bool takes_numbers = model.place == IN_GAME && model.game.level == OPPONENT_HUMAN;
    if (takes_numbers && random_below(4) == 0) {
        return ANY_OF(any_numbers(1), any_numbers(1), any_numbers(3), any_numbers(4),
                      formatted("%s z", any_numbers(2)),
                      formatted("%u%u", random_below(3), random_below(4)));
    }
    return of_key ? of_key : ANY_OF("", "neither", "4 4");
}

static const char *any_setting(void) {
    return ANY_OF("set level easy", "set level medium", "set level unbeatable", "set rules classic",
                  "set rules vanishing", "set first you", "set first computer", "set first you",
                  "set first computer", "set leds one", "set leds two");
}

static void fix_seed(void) {
    say(formatted("seed %u", random_below(65536)));
}

static void lose_input(void) {
    rig_send('1' | RIG_FRAMING_ERROR);
    pass_ms(150);
    assert_contains(send_text(""), LOST);
    model_lose_input();
}

// An answer has over 100 bytes, and the ENQs that come while it is sent get one more.
static void ask_many_times(void) {
    const uint32_t count = 1 + random_below(300);
    assert_in_range(count_in(send_text(repeated(ENQ, count)), RS), 1, 2 + count / 100);
}

// Under polling, or inside a line, where sixteen are kept and any more are reported lost.
static void press_many_keys(void) {
    enum { KEPT = 16 };
    const bool polls = random_below(2);
    const uint32_t count =
        polls || random_below(2) ? 1 + random_below(KEPT) : KEPT + random_below(3);
    char line[80] = "";
    if (!polls) {
        snprintf(line, sizeof line, " %s", any_answer());
        model_line(line + 1);
    }
    char keys[KEPT + 3] = "";
    for (uint32_t index = 0; index < count; index++) {
        keys[index] = any_key();
        if (index < KEPT) {
            model_key(keys[index]);
        }
    }
    if (count > KEPT) {
        model_drop_presses();
    }
    const int split = 1 + (int)random_below(polls ? 1 : (uint32_t)strlen(line));
    const char *text = polls ? press_quickly(keys, ENQ)
                             : press_inside_line(formatted("%.*s", split, line), keys,
                                                 formatted("%s\r", line + split));
    assert_int_equal(count_in(text, LOST), count > KEPT);
}

// The second overlaps the first or follows it too closely, and the third comes before a pause.
static void press_in_a_hurry(void) {
    const char first = any_key();
    const char second = first == '5' ? '6' : '5';
    // A gap of 15 ms at most. One of 20 can look like 25 to the scan, and is then played.
    const uint32_t second_ms = 10 + random_below(56);
    const uint32_t third_ms = second_ms + random_below(500);
    const Press presses[] = {
        {first, 0, 50}, {second, second_ms, second_ms + 50}, {any_key(), third_ms, third_ms + 50}};
    assert_int_equal(count_in(press_timed(presses, COUNT(presses)), LOST), 1);
    model_key(first);
    model_drop_presses();
}

static void press_two_at_once(void) {
    const Press presses[] = {{'3', 0, 50}, {'A', 0, 50}}; // one row, so one scan sees both
    assert_int_equal(count_in(press_timed(presses, COUNT(presses)), LOST), 1);
    model_drop_presses();
}

static void take_step(void) {
    const uint32_t kind = random_below(100);
    if (kind < 2) {
        press_many_keys();
    } else if (kind < 3) {
        press_in_a_hurry();
    } else if (kind < 5) {
        press_two_at_once();
    } else if (kind < 41) {
        const char key = any_key();
        press(formatted("%c", key));
        model_key(key);
    } else if (kind < 81) {
        say(any_answer());
    } else if (kind < 89) {
        say(any_setting());
    } else if (kind < 94) {
        say(ANY_OF("help", "board", "score", "state", "state", "state", "state x", "undo 1", "set",
                   "discard", "discard"));
    } else if (kind < 95) {
        fix_seed();
    } else if (kind < 96) {
        lose_input();
    } else if (kind < 97) {
        ask_many_times();
    } else if (kind < 99) {
        reboot();
        model_reset();
        fix_seed();
    } else {
        say(ANY_OF("score reset", repeated("1", 65)));
    }
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

#define assert_field(path, expected) assert_string_equal(state_word(path), expected)

static void compare_winning_line(const ModelGame *game) {
    const char *line = state_field("game.line");
    const char winner = *model_result(game);
    if (winner != 'X' && winner != 'O') {
        assert_string_equal(line, "");
        return;
    }
    assert_int_equal(strlen(line), strlen("[1,2,3]"));
    char only_the_line[] = ".........";
    for (size_t at = 1; at < strlen(line); at += 2) {
        only_the_line[line[at] - '1'] = model_cells(game)[line[at] - '1'];
    }
    assert_true(reference_has_line(only_the_line, winner));
}

static const char *order_of(const ModelGame *game) {
    const char *order = "";
    for (uint8_t turn = model_oldest_mark(game); turn < game->move_count; turn++) {
        order = formatted("%s,%u", order, game->moves[turn] + 1);
    }
    return formatted("[%s]", order + (*order == ','));
}

static void compare_game(const ModelGame *game) {
    const unsigned *tally = model.tallies[game->vanishes][game->level];
    const uint8_t plays = game->move_count;
    const char *next = game->computer_starts_next ? "computer" : "you";
    assert_field("game.opponent", MODEL_OPPONENTS[game->level]);
    assert_field("game.rules", game->vanishes ? "vanishing" : "classic");
    assert_field("game.series", truth(game->is_series));
    assert_field("game.you", game->level ? formatted("%c", game->mark) : "");
    assert_field("game.turn", game->has_ended ? "" : formatted("%c", model_mark(game, plays)));
    assert_field("game.cells", model_cells(game));
    assert_field("game.order", order_of(game));
    assert_field("game.plays", formatted("%u", plays));
    assert_field("game.last", plays > 0 ? formatted("%u", game->moves[plays - 1] + 1) : "");
    assert_field("game.score", formatted("[%u,%u,%u]", tally[0], tally[1], tally[2]));
    assert_field("game.next", game->is_series ? next : "");
    assert_field("game.replaces", model.waiting.move_count > 0 ? "true" : "");
    assert_field("game.replaced",
                 model.replaced.move_count > 0 && model.waiting.move_count == 0 ? "true" : "");
    assert_field("game.result", model_result(game));
    assert_int_equal(*state_field("game.hint") != '\0', model.has_hint);
    compare_winning_line(game);
}

static void compare_state(void) {
    static const char *const PROMPTS[] = {"menu", "mark", "move", "again", "wiring"};
    state_ask();
    assert_field("prompt", model.has_row ? "column" : PROMPTS[model.place]);
    assert_field("level", MODEL_OPPONENTS[model.level]);
    assert_field("rules", model.vanishing ? "vanishing" : "classic");
    assert_field("first", model.computer_first ? "computer" : "you");
    assert_field("leds", model.one_colour ? "one" : "two");
    assert_field("resume", truth(model_can_resume()));
    assert_field("refused", model.refused);
    const bool is_wiring = model.place == IN_WIRING;
    assert_field("presses", is_wiring ? formatted("%u", model.presses) : "");
    assert_field("key", is_wiring && model.presses > 0 ? formatted("%c", model.key) : "");
    if (model.place == IN_GAME || model.place == IN_AGAIN || model.result_is_lit) {
        compare_game(&model.game);
    } else {
        assert_field("game", "");
    }
}

static void compare_text(void) {
    static const char *const PROMPTS[] = {CHOOSE, X_OR_O, YOUR_MOVE, PLAY_AGAIN};
    model_line("score");
    const char *second = model.place == IN_MENU ? "menu" : "board";
    model_line(second);
    const char *text = type(formatted("score\n%s", second));
    for (size_t opponent = 0; opponent < 4; opponent++) {
        const char *const names[] = {"players: X", "Easy: you", "Medium: you",
                                     model.vanishing ? "Perfect: you" : "Unbeatable: you"};
        const unsigned *tally = model.tallies[model.vanishing][opponent];
        assert_contains(text, formatted("%s %u, %s %u, ties %u\n", names[opponent], tally[0],
                                        opponent ? "computer" : "O", tally[1], tally[2]));
    }
    if (model.place == IN_GAME && model.game.level == OPPONENT_HUMAN) {
        assert_ends_with(text, model.game.move_count % 2 ? O_TO_MOVE : X_TO_MOVE);
    } else {
        assert_ends_with(text, PROMPTS[model.place]);
    }
    if (model.place == IN_MENU) {
        assert_int_equal(count_in(text, "Resume"), model_can_resume());
        assert_contains(text, formatted("[%d]", 3 + model.level));
        assert_contains(text, model.computer_first ? "move: computer" : "move: you");
        assert_contains(text, model.one_colour ? "one-colour" : "two-colour");
        assert_contains(text, model.vanishing ? "Rules: vanishing" : "Rules: classic");
    } else if (model.place != IN_MARK) {
        assert_string_equal(last_board(text), model_cells(&model.game));
    }
}

TEST(the_text_and_the_state_agree_with_the_model) {
    uint32_t computer_games = 0;
    uint32_t steps_in_series = 0;
    uint32_t steps_past_memory = 0;
    uint32_t games_brought_back = 0;
    uint32_t steps_with_row = 0;
    uint32_t steps_with_three_games = 0;
    new_board();
    model_reset();
    fix_seed();
    for (uint32_t step = 0; step < rig_rounds_of(STEPS); step++) {
        const bool had_replaced = model.replaced.move_count > 0;
        take_step();
        computer_games += model.result_is_lit;
        steps_in_series += model.game.is_series && model.place == IN_AGAIN;
        steps_past_memory += model.game.forgotten > 0 && model.place == IN_GAME;
        games_brought_back +=
            had_replaced && model.waiting.move_count > 0 && model.replaced.move_count == 0;
        steps_with_three_games += model.replaced.move_count > 0 && model.waiting.move_count > 0;
        steps_with_row += model.has_row;
        if (random_below(2)) {
            compare_state();
        }
        if (random_below(4) == 0 &&
            model.place != IN_WIRING) { // seldom, since these commands are input too
            compare_text();
        }
    }
    if (rig_rounds_of(STEPS) == STEPS) { // the whole walk must have met the rare cases
        assert_true(computer_games > 15 && steps_in_series > 15 && steps_past_memory > 100);
        assert_true(games_brought_back > 15 && steps_with_row > 15 && steps_with_three_games > 15);
    }
}
