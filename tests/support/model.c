// The board as docs/playing.md and docs/programs.md describe it, written from them alone.
#include "model.h"

#include <ctype.h>

#include "../../firmware/core/opponent.h"
#include "check.h"

Model model = {.level = OPPONENT_EASY};
const char *const MODEL_OPPONENTS[] = {"human", "easy", "medium", "unbeatable"};

static const ModelGame NO_GAME;

static bool is(const char *line, const char *text) {
    return strcmp(line, text) == 0;
}

char model_mark(const ModelGame *game, uint8_t turn) {
    return (char)(turn % 2 == game->computer_first ? game->mark : reference_other(game->mark));
}

uint8_t model_oldest_mark(const ModelGame *game) {
    return (uint8_t)(game->vanishes && game->move_count > 6 ? game->move_count - 6 : 0);
}

const char *model_cells(const ModelGame *game) {
    char cells[] = ".........";
    for (uint8_t turn = model_oldest_mark(game); turn < game->move_count; turn++) {
        const bool goes_next = game->vanishes && !game->has_ended && game->move_count - turn > 4;
        const char mark = model_mark(game, turn);
        cells[game->moves[turn]] = (char)(goes_next ? tolower(mark) : mark);
    }
    return formatted("%s", cells);
}

const char *model_result(const ModelGame *game) {
    ModelGame in_capitals = *game;
    in_capitals.has_ended = true;
    const char *cells = model_cells(&in_capitals);
    if (reference_has_line(cells, 'X') || reference_has_line(cells, 'O')) {
        return reference_has_line(cells, 'X') ? "X" : "O";
    }
    return game->move_count == (game->vanishes ? 100 : 9) ? "tie" : "";
}

static bool is_unfinished(const ModelGame *game) {
    return game->move_count > 0 && !game->has_ended;
}

bool model_can_resume(void) {
    return is_unfinished(&model.waiting) || is_unfinished(&model.game);
}

static bool has_persons_move(void) {
    return model.game.move_count > model.game.computer_first;
}

static void place_mark(uint8_t cell) {
    ModelGame *game = &model.game;
    game->moves[game->move_count++] = cell;
    if (game->move_count - game->forgotten > 10) {
        game->forgotten++;
    }
    const char result = *model_result(game);
    if (result || game->forgotten > 0) {
        model.replaced = NO_GAME;
    }
    if (result) {
        model.tallies[game->vanishes][game->level][result == 't' ? 2 : result != game->mark]++;
        game->has_ended = true;
        model.result_is_lit = game->level != OPPONENT_HUMAN && !game->is_series;
        model.place = model.result_is_lit ? IN_MENU : IN_AGAIN;
    }
}

// The one thing taken from the firmware, and worked out afresh from the moves each time.
static void computer_moves(void) {
    const ModelGame *own = &model.game;
    Game game;
    game_start_under(&game, &(GameSetup){own->seed, own->level, own->mark, own->computer_first},
                     own->vanishes ? RULES_VANISHING : RULES_CLASSIC);
    for (uint8_t turn = 0; turn < own->move_count; turn++) {
        game_play(&game, own->moves[turn]);
    }
    place_mark(opponent_choose(&game));
}

static void set_up(bool has_computer, char mark, bool computer_first, bool is_series) {
    model.game = (ModelGame){.seed = model.seed,
                             .level = has_computer ? model.level : OPPONENT_HUMAN,
                             .mark = mark,
                             .computer_first = has_computer && computer_first,
                             .vanishes = model.vanishing,
                             .is_series = is_series,
                             .computer_starts_next = !computer_first};
    model.place = IN_GAME;
    if (model.game.computer_first) {
        computer_moves();
    }
}

static void start(bool has_computer, char mark, bool computer_first, bool is_series) {
    model.waiting = is_unfinished(&model.game) ? model.game : NO_GAME;
    set_up(has_computer, mark, computer_first, is_series);
}

static void leave_for_menu(void) {
    model.place = IN_MENU;
    if (is_unfinished(&model.waiting)) {
        model.game = model.waiting;
        model.waiting = NO_GAME;
    }
}

static void play(long row, long column) {
    model.refused = "";
    if (row < 0 || row > 2 || column < 0 || column > 2) {
        model.refused = "no-cell";
    } else if (model_cells(&model.game)[row * 3 + column] != '.') {
        model.refused = "taken";
    } else {
        if (is_unfinished(&model.waiting)) {
            model.replaced = model.waiting;
            model.waiting = NO_GAME;
        }
        place_mark((uint8_t)(row * 3 + column));
        if (!model.game.has_ended && model.game.level != OPPONENT_HUMAN) {
            computer_moves();
        }
    }
}

static void undo(void) {
    ModelGame *game = &model.game;
    const uint8_t plays = game->level == OPPONENT_HUMAN ? 1 : 2;
    const int must_stay = game->forgotten ? game->forgotten + 6 : 0;
    if (model.place != IN_GAME || game->move_count < must_stay + plays) {
        model.refused = "no-undo";
        return;
    }
    game->move_count -= plays;
    if (!has_persons_move()) {
        model.waiting = model.replaced;
        model.replaced = NO_GAME;
    }
}

static void set_first(bool computer_first, bool is_fresh) {
    ModelGame *game = &model.game;
    const bool has_computer = game->level != OPPONENT_HUMAN;
    const bool held = has_computer ? game->computer_first : model.computer_first;
    model.computer_first = computer_first;
    model.waiting.computer_starts_next = model.replaced.computer_starts_next = computer_first;
    if (!is_fresh) {
        game->computer_starts_next = computer_first;
    } else if (computer_first != held) {
        set_up(has_computer, game->mark, computer_first, game->is_series);
    }
}

static void set(const char *name, const char *word) {
    const ModelGame before = model.game;
    const bool has_computer = before.level != OPPONENT_HUMAN;
    const bool is_fresh = model.place == IN_GAME && !has_persons_move();
    bool is_new = false;
    if (is(name, "level")) {
        const Opponent held = has_computer ? before.level : model.level;
        for (Opponent level = OPPONENT_EASY; level < OPPONENT_COUNT; level++) {
            model.level = is(word, MODEL_OPPONENTS[level]) ? level : model.level;
        }
        is_new = model.level != held;
    } else if (is(name, "rules")) {
        model.vanishing = is(word, "vanishing");
        is_new = model.vanishing != before.vanishes;
    } else if (is(name, "first")) {
        set_first(is(word, "computer"), is_fresh);
    } else {
        model.one_colour = is(word, "one");
    }
    if (is_fresh && is_new) {
        set_up(has_computer, before.mark, before.computer_first, before.is_series);
        model.game.computer_starts_next = before.computer_starts_next;
    }
}

// Returns false if the line is no command.
static bool obey(const char *line, bool result_was_lit) {
    char name[16];
    char word[16];
    const bool shows_game = model.place == IN_GAME || model.place == IN_AGAIN;
    if (sscanf(line, "set %15s %15s", name, word) == 2) {
        set(name, word);
    } else if (strncmp(line, "seed ", 5) == 0) {
        model.seed = (uint16_t)strtol(line + 5, NULL, 10);
    } else if (is(line, "score reset")) {
        memset(model.tallies, 0, sizeof model.tallies);
    } else if (is(line, "menu")) {
        leave_for_menu();
    } else if (is(line, "discard") && model.place == IN_MENU) {
        model.game = model.replaced = NO_GAME;
    } else if (is(line, "undo")) {
        undo();
    } else if (is(line, "hint") && model.place == IN_GAME) {
        model.has_hint = true;
    } else if (is(line, "hint") || (is(line, "board") && !shows_game) || is(line, "set") ||
               is(line, "undo 1") || is(line, "state x") || is(line, "discard")) {
        model.refused = "unknown";
    } else if (!is(line, "help") && !is(line, "score") && !is(line, "board")) {
        return false;
    }
    model.result_is_lit = result_was_lit && strncmp(line, "set", 3) == 0;
    model.has_row = false;
    return true;
}

static void answer_menu(char entry) {
    if (entry == '1' || entry == '*') {
        start(entry == '*', 'X', model.computer_first, entry == '*');
    } else if (entry == '2') {
        model.place = IN_MARK;
    } else if (entry == '3' && model_can_resume()) {
        model.place = IN_GAME;
    } else if (entry >= '4' && entry <= '6') {
        model.level = (Opponent)(entry - '3');
    } else if (entry == '9') {
        model.place = IN_WIRING;
        model.presses = 0;
    } else if (entry != '7' && entry != '8' && entry != '0') {
        model.refused = "unknown";
    }
    model.computer_first ^= entry == '7';
    model.one_colour ^= entry == '8';
    model.vanishing ^= entry == '0';
}

static void answer_two_players(const char *line) {
    if (strlen(line) == 2 && strspn(line, "0123456789") == 2) {
        line = formatted("%c %c", line[0], line[1]);
    }
    int end = 0;
    sscanf(line, "%*d %*d%n", &end);
    if (end > 0 && line[end] == '\0') {
        model.has_row = false;
    }
    for (char *rest; *line && model.place == IN_GAME; line = rest) {
        const long number = strtol(line, &rest, 10);
        if (rest == line) {
            model.refused = "no-cell";
            model.has_row = false;
            return;
        }
        if (model.has_row) {
            play(model.row, number);
        }
        model.row = number;
        model.has_row = !model.has_row;
    }
}

static void answer(const char *line) {
    const ModelGame *game = &model.game;
    if (model.place == IN_AGAIN && is(line, "y")) {
        start(game->is_series, 'X', game->computer_starts_next, game->is_series);
    } else if (model.place == IN_AGAIN) {
        leave_for_menu();
    } else if (*line == '\0') {
        return;
    } else if (model.place == IN_MENU) {
        answer_menu((char)(line[1] ? '?' : *line));
    } else if (model.place == IN_MARK && (is(line, "x") || is(line, "o"))) {
        start(true, (char)toupper(*line), model.computer_first, false);
    } else if (model.place == IN_MARK) {
        model.refused = "unknown";
    } else if (game->level == OPPONENT_HUMAN) {
        answer_two_players(line);
    } else {
        play(line[0] - '1', strlen(line) == 3 ? line[2] - '1' : -1);
    }
}

static void begin_input(const char *refused) {
    model.refused = refused;
    model.result_is_lit = model.has_hint = false;
}

void model_line(const char *line) {
    const bool result_was_lit = model.result_is_lit;
    const bool was_wiring = model.place == IN_WIRING;
    if (strlen(line) > 64) {
        begin_input("unknown");
        return;
    }
    model.place = was_wiring ? IN_MENU : model.place;
    if (!is(line, "state")) {
        begin_input("");
        if (!obey(line, result_was_lit) && !was_wiring) {
            answer(line);
        }
    }
}

const char *model_line_of_key(char key) {
    static const struct {
        Place place;
        const char *keys, *line;
    } WORDS[] = {
        {IN_MARK, "1", "x"},    {IN_MARK, "2", "o"},          {IN_MARK, "#", "menu"},
        {IN_GAME, "*", "undo"}, {IN_GAME, "0", "hint"},       {IN_GAME, "#", "menu"},
        {IN_AGAIN, "#", "n"},   {IN_AGAIN, "123456789", "y"},
    };
    FOR_EACH(word, WORDS) {
        if (word->place == model.place && strchr(word->keys, key)) {
            return word->line;
        }
    }
    if (model.place == IN_GAME) {
        const int first = model.game.level != OPPONENT_HUMAN;
        return formatted("%d %d", (key - '1') / 3 + first, (key - '1') % 3 + first);
    }
    return model.place == IN_MENU && key != '#' ? formatted("%c", key) : NULL;
}

void model_key(char key) {
    const char *line = model_line_of_key(key);
    if (model.place == IN_WIRING) {
        begin_input("");
        model.place = key == '#' && model.presses > 0 && model.key == '#' ? IN_MENU : IN_WIRING;
        model.key = key;
        model.presses++;
    } else if (model.result_is_lit || !line) {
        begin_input(model.result_is_lit ? "" : "unknown");
    } else {
        model.has_row = false;
        model_line(line);
    }
}

void model_lose_input(void) {
    begin_input("lost");
    model.has_row = false;
}

void model_drop_presses(void) {
    model.refused = "lost";
}

void model_reset(void) {
    leave_for_menu();
    begin_input("");
    model.has_row = false;
    model.replaced = NO_GAME;
}
