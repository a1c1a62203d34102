// A seeded random walk over commands, keys and resets, held against a simple model of the game.
// The text and the state report must both agree with the model, and so with each other.
#include <ctype.h>

#include "../../firmware/core/opponent.h"
#include "../support/reference.h"
#include "../support/state.h"
#include "../support/talk.h"

enum { STEPS = 4000 };

static const char *const OPPONENTS[] = {"human", "easy", "medium", "unbeatable"};

typedef enum { IN_MENU, IN_MARK, IN_GAME, IN_AGAIN } Place;

typedef struct {
    GameSetup setup;
    bool vanishes, is_series, computer_starts_next, has_ended;
    uint8_t moves[100], move_count;
    uint8_t forgotten; // moves that are more than ten behind the furthest the game has been
} ModelGame;

static struct {
    Place place;
    bool result_is_lit;
    uint8_t level;
    bool computer_first, one_colour, vanishing;
    uint16_t seed;
    unsigned tallies[2][4][3];
    ModelGame game;
    ModelGame old_game; // what the menu goes back to, until a person moves in `game`
    bool has_old_game;
} model;

static char mark_of_turn(uint8_t turn) {
    if (turn % 2 == model.game.setup.computer_first) {
        return model.game.setup.player_mark;
    }
    return reference_other(model.game.setup.player_mark);
}

static const char *cells(bool shows_fading) {
    static char text[10];
    memset(text, '.', 9);
    for (uint8_t turn = 0; turn < model.game.move_count; turn++) {
        const int age = model.game.vanishes ? model.game.move_count - turn : 0;
        if (age <= 6) {
            const char mark = mark_of_turn(turn);
            text[model.game.moves[turn]] = (char)(shows_fading && age > 4 ? tolower(mark) : mark);
        }
    }
    return text;
}

// Returns whether the game goes on.
static bool place_mark(uint8_t cell) {
    const char mark = mark_of_turn(model.game.move_count);
    model.game.moves[model.game.move_count++] = cell;
    if (model.game.move_count - model.game.forgotten > 10) {
        model.game.forgotten++;
    }
    const bool has_won = reference_has_line(cells(false), mark);
    if (!has_won && model.game.move_count < (model.game.vanishes ? 100 : 9)) {
        return true;
    }
    const size_t result = has_won ? mark != model.game.setup.player_mark : 2;
    model.tallies[model.game.vanishes][model.game.setup.opponent][result]++;
    model.game.has_ended = true;
    model.result_is_lit = model.game.setup.opponent != OPPONENT_HUMAN && !model.game.is_series;
    model.place = model.result_is_lit ? IN_MENU : IN_AGAIN;
    return false;
}

// The one thing taken from the firmware, and worked out afresh from the moves each time.
static void computer_moves(void) {
    Game game;
    game_start_under(&game, &model.game.setup,
                     model.game.vanishes ? RULES_VANISHING : RULES_CLASSIC);
    for (uint8_t turn = 0; turn < model.game.move_count; turn++) {
        game_play(&game, model.game.moves[turn]);
    }
    place_mark(opponent_choose(&game));
}

static bool is_unfinished(const ModelGame *game) {
    return game->move_count > 0 && !game->has_ended;
}

static bool can_resume(void) {
    return model.has_old_game || is_unfinished(&model.game);
}

static void set_up(uint8_t opponent, char mark, bool computer_first, bool is_series) {
    model.game = (ModelGame){.setup = {model.seed, (Opponent)opponent, mark, computer_first},
                             .vanishes = model.vanishing,
                             .is_series = is_series,
                             .computer_starts_next = !computer_first};
    model.place = IN_GAME;
    if (computer_first) {
        computer_moves();
    }
}

static void start(uint8_t opponent, char mark, bool computer_first, bool is_series) {
    model.has_old_game = is_unfinished(&model.game);
    model.old_game = model.game;
    set_up(opponent, mark, computer_first, is_series);
}

static void leave_for_menu(void) {
    model.place = IN_MENU;
    if (model.has_old_game) {
        model.game = model.old_game;
        model.has_old_game = false;
    }
}

static void set_something(void) {
    const GameSetup setup = model.game.setup;
    bool computer_first = setup.computer_first;
    const uint32_t setting = random_below(3);
    if (setting == 0) {
        model.level = (uint8_t)(1 + random_below(3));
        type(formatted("set level %s", OPPONENTS[model.level]));
    } else if (setting == 1) {
        model.vanishing = random_below(2);
        type(model.vanishing ? "set rules vanishing" : "set rules classic");
    } else {
        computer_first = model.computer_first = random_below(2);
        model.game.computer_starts_next = model.old_game.computer_starts_next = computer_first;
        type(computer_first ? "set first computer" : "set first you");
    }
    if (model.place == IN_GAME && model.game.move_count <= setup.computer_first) {
        const bool has_computer = setup.opponent != OPPONENT_HUMAN;
        set_up(has_computer ? model.level : 0, setup.player_mark, has_computer && computer_first,
               model.game.is_series);
    }
}

static void model_menu_key(char key) {
    if (key == '1') {
        start(OPPONENT_HUMAN, 'X', false, false);
    } else if (key == '*') {
        start(model.level, 'X', model.computer_first, true);
    } else if (key == '2') {
        model.place = IN_MARK;
    } else if (key == '3' && can_resume()) {
        model.place = IN_GAME;
    } else if (key >= '4' && key <= '6') {
        model.level = (uint8_t)(key - '3');
    }
    model.computer_first ^= key == '7';
    model.one_colour ^= key == '8';
    model.vanishing ^= key == '0';
}

static void model_game_key(char key) {
    const uint8_t undone = model.game.setup.opponent == OPPONENT_HUMAN ? 1 : 2;
    if (key == '*' &&
        model.game.move_count >= undone + (model.game.forgotten ? model.game.forgotten + 6 : 0)) {
        model.game.move_count -= undone;
    } else if (key >= '1' && key <= '9' && cells(false)[key - '1'] == '.') {
        model.has_old_game = false;
        if (place_mark((uint8_t)(key - '1')) && model.game.setup.opponent != OPPONENT_HUMAN) {
            computer_moves();
        }
    }
}

static void model_key(char key) {
    if (key == '#') {
        leave_for_menu();
    } else if (model.place == IN_MENU) {
        model_menu_key(key);
    } else if (model.place == IN_GAME) {
        model_game_key(key);
    } else if (model.place == IN_MARK && (key == '1' || key == '2')) {
        start(model.level, key == '1' ? 'X' : 'O', model.computer_first, false);
    } else if (model.place == IN_AGAIN && key >= '1' && key <= '9') {
        start(model.game.is_series ? model.level : (uint8_t)OPPONENT_HUMAN, 'X',
              model.game.is_series && model.game.computer_starts_next, model.game.is_series);
    }
}

// A typed line with the same effect as the key.
static const char *line_for(char key) {
    if (key == '#' || (key < '1' && model.place != IN_MENU)) {
        return key == '#' ? "menu" : key == '*' ? "undo" : "hint";
    }
    const int first = model.game.setup.opponent != OPPONENT_HUMAN;
    switch (model.place) {
    case IN_GAME:
        return formatted("%d,%d", (key - '1') / 3 + first, (key - '1') % 3 + first);
    case IN_MARK:
        return key == '1' ? "X" : key == '2' ? "0" : "neither";
    case IN_AGAIN:
        return "yes";
    default:
        return formatted("%c", key);
    }
}

static void fix_seed(void) {
    model.seed = (uint16_t)random_below(65536);
    type(formatted("seed %u", model.seed));
}

static void take_step(void) {
    static const char *const HARMLESS[] = {"help", "board", "score", "seed x", "undo 1"};
    const char *keys =
        model.place == IN_MENU ? "112223333456780**#" : "112233445566778899123456789123456789***0#";
    const char key = keys[random_below((uint32_t)strlen(keys))];
    const uint32_t kind = random_below(100);
    const bool result_was_lit = model.result_is_lit;
    model.result_is_lit = false;
    if (kind < 45) {
        press(formatted("%c", key));
        if (!result_was_lit) {
            model_key(key);
        }
    } else if (kind < 50) {
        set_something();
        model.result_is_lit = result_was_lit;
    } else if (kind < 90) {
        type(line_for(key));
        model_key(key);
    } else if (kind < 94) {
        type(HARMLESS[random_below(COUNT(HARMLESS))]);
    } else if (kind < 96) {
        fix_seed();
    } else if (kind < 99) {
        reboot();
        leave_for_menu();
        fix_seed();
    } else {
        type("score reset");
        memset(model.tallies, 0, sizeof model.tallies);
    }
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

#define assert_field(path, expected) assert_string_equal(state_word(path), expected)

static void compare_result(const ModelGame *game) {
    const char last_mover = mark_of_turn((uint8_t)(game->move_count - 1));
    if (!game->has_ended || !reference_has_line(cells(false), last_mover)) {
        assert_field("game.result", game->has_ended ? "tie" : "");
        assert_field("game.line", "");
        return;
    }
    assert_field("game.result", formatted("%c", last_mover));
    const char *line = state_field("game.line");
    assert_int_equal(strlen(line), strlen("[1,2,3]"));
    char only_the_line[] = ".........";
    for (size_t at = 1; at < strlen(line); at += 2) {
        only_the_line[line[at] - '1'] = cells(false)[line[at] - '1'];
    }
    assert_true(reference_has_line(only_the_line, last_mover));
}

static void compare_game(const ModelGame *game) {
    const unsigned *tally = model.tallies[game->vanishes][game->setup.opponent];
    const uint8_t plays = game->move_count;
    const char *next = game->computer_starts_next ? "computer" : "you";
    assert_field("game.opponent", OPPONENTS[game->setup.opponent]);
    assert_field("game.rules", game->vanishes ? "vanishing" : "classic");
    assert_field("game.series", truth(game->is_series));
    assert_field("game.you", game->setup.opponent ? formatted("%c", game->setup.player_mark) : "");
    assert_field("game.turn", game->has_ended ? "" : formatted("%c", mark_of_turn(plays)));
    assert_field("game.cells", cells(!game->has_ended));
    assert_field("game.plays", formatted("%u", plays));
    assert_field("game.last", plays > 0 ? formatted("%u", game->moves[plays - 1] + 1) : "");
    assert_field("game.score", formatted("[%u,%u,%u]", tally[0], tally[1], tally[2]));
    assert_field("game.next", game->is_series ? next : "");
    assert_field("game.replaces", model.has_old_game ? "true" : "");
    compare_result(game);
}

static void compare_state(void) {
    static const char *const PROMPTS[] = {"menu", "mark", "move", "again"};
    state_ask();
    assert_field("prompt", PROMPTS[model.place]);
    assert_field("level", OPPONENTS[model.level]);
    assert_field("rules", model.vanishing ? "vanishing" : "classic");
    assert_field("first", model.computer_first ? "computer" : "you");
    assert_field("leds", model.one_colour ? "one" : "two");
    assert_field("resume", truth(can_resume()));
    if (model.place == IN_GAME || model.place == IN_AGAIN || model.result_is_lit) {
        compare_game(&model.game);
    } else {
        assert_field("game", "");
    }
}

static void compare_text(void) {
    static const char *const PROMPTS[] = {CHOOSE, X_OR_O, YOUR_MOVE, PLAY_AGAIN};
    const char *text = type(model.place == IN_MENU ? "score\nmenu" : "score\nboard");
    model.result_is_lit = false;
    for (size_t opponent = 0; opponent < 4; opponent++) {
        const char *const names[] = {"players: X", "Easy: you", "Medium: you",
                                     model.vanishing ? "Perfect: you" : "Unbeatable: you"};
        const unsigned *tally = model.tallies[model.vanishing][opponent];
        assert_contains(text, formatted("%s %u, %s %u, ties %u\n", names[opponent], tally[0],
                                        opponent ? "computer" : "O", tally[1], tally[2]));
    }
    if (model.place == IN_GAME && model.game.setup.opponent == OPPONENT_HUMAN) {
        assert_ends_with(text, model.game.move_count % 2 ? O_TO_MOVE : X_TO_MOVE);
    } else {
        assert_ends_with(text, PROMPTS[model.place]);
    }
    if (model.place == IN_MENU) {
        assert_int_equal(count_in(text, "Resume"), can_resume());
        assert_contains(text, formatted("[%d]", 3 + model.level));
        assert_contains(text, model.computer_first ? "move: computer" : "move: you");
        assert_contains(text, model.one_colour ? "one-colour" : "two-colour");
        assert_contains(text, model.vanishing ? "Rules: vanishing" : "Rules: classic");
    } else if (model.place != IN_MARK) {
        assert_string_equal(last_board(text), cells(!model.game.has_ended));
    }
}

TEST(the_text_and_the_state_agree_with_the_model) {
    uint32_t computer_games = 0;
    uint32_t steps_in_series = 0;
    uint32_t steps_past_memory = 0;
    model.level = OPPONENT_EASY;
    new_board();
    fix_seed();
    for (uint32_t step = 0; step < STEPS; step++) {
        take_step();
        computer_games += model.result_is_lit;
        steps_in_series += model.game.is_series && model.place == IN_AGAIN;
        steps_past_memory += model.game.forgotten > 0 && model.place == IN_GAME;
        if (random_below(2)) { // not always, since looking is input too
            compare_state();
            compare_text();
        }
    }
    assert_true(computer_games > 15 && steps_in_series > 15 && steps_past_memory > 100);
}
