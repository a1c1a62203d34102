// Owns the current game, the settings and the tallies. Every function that changes them saves them.
#include "session.h"

#include <string.h>

#include "../../hal/hal.h"
#include "../core/opponent.h"
#include "../store/store.h"

// Any odd number would do: it spreads the earlier timings over all sixteen bits.
#define SEED_MULTIPLIER 0x6255U

static Saved saved;
// A new game waits here until a person moves in it, so that it does not replace an unfinished one.
static Match unsaved;
static Match *current; // one of those two
static uint16_t next_seed;
static bool seed_is_fixed;

void session_init(void) {
    next_seed = 0;
    seed_is_fixed = false;
    store_load(&saved);
    current = &saved.match;
}

const Game *session_game(void) {
    return &current->game;
}

bool session_is_series(void) {
    return current->is_series;
}

bool session_computer_starts_next(void) {
    const bool started_this = current->game.setup.computer_first;
    return current->same_starter_next ? started_this : !started_this;
}

const Match *session_saved_match(void) {
    return &saved.match;
}

bool session_can_resume(void) {
    return game_is_unfinished(&session_saved_match()->game);
}

bool session_move_would_replace_game(void) {
    return current == &unsaved;
}

const Settings *session_settings(void) {
    return &saved.settings;
}

const uint16_t *session_tally(Rules rules, Opponent opponent) {
    return saved.tallies[rules][opponent];
}

void session_change_settings(const Settings *settings) {
    saved.settings = *settings;
    store_save(&saved);
}

void session_reset_tallies(void) {
    memset(saved.tallies, 0, sizeof saved.tallies);
    store_save(&saved);
}

// A typed line can end at any cycle, which the fast counter catches. A key is always noticed at the
// start of a frame, so for keys only the clock varies.
void session_mix_seed(void) {
    if (!seed_is_fixed) {
        next_seed =
            (uint16_t)(next_seed * SEED_MULTIPLIER + hal_fast_counter() + hal_milliseconds());
    }
}

void session_fix_seed(uint16_t seed) {
    next_seed = seed;
    seed_is_fixed = true;
}

// Before the save, so that a resumed game is always at a person's turn.
static void let_computer_move(void) {
    Game *game = &current->game;
    if (game_is_computers_turn(game) && game_status(game) == GAME_GOES_ON) {
        game_play(game, opponent_choose(game));
    }
}

static void set_up(Opponent opponent, char player_mark, bool computer_first) {
    const GameSetup setup = {next_seed, opponent, player_mark, computer_first};
    game_start_under(&current->game, &setup, saved.settings.rules);
    current->same_starter_next = false;
    let_computer_move();
}

static void start(Opponent opponent, char player_mark, bool computer_first, bool is_series) {
    current = session_can_resume() ? &unsaved : &saved.match;
    current->is_series = is_series;
    set_up(opponent, player_mark, computer_first);
    // An empty board is not kept, so only the computer's opening is worth a save.
    if (current == &saved.match && computer_first) {
        store_save(&saved);
    }
}

void session_start_two_players(void) {
    start(OPPONENT_HUMAN, MARK_X, false, false);
}

void session_start_against_computer(char player_mark) {
    start(saved.settings.level, player_mark, saved.settings.computer_first, false);
}

void session_start_series(void) {
    start(saved.settings.level, MARK_X, saved.settings.computer_first, true);
}

void session_continue_series(void) {
    start(saved.settings.level, MARK_X, session_computer_starts_next(), true);
}

void session_resume(void) {
    current = &saved.match;
}

void session_restart(bool computer_first) {
    const bool has_computer = game_has_computer(&current->game);
    set_up(has_computer ? saved.settings.level : OPPONENT_HUMAN, current->game.setup.player_mark,
           has_computer && computer_first);
    store_save(&saved);
}

void session_choose_next_starter(bool computer_first) {
    Match *match = &saved.match;
    match->same_starter_next =
        match->is_series && match->game.setup.computer_first == computer_first;
    store_save(&saved);
}

static void count_if_ended(void) {
    const Game *game = &current->game;
    const GameStatus status = game_status(game);
    if (status != GAME_GOES_ON) {
        uint16_t *count = &saved.tallies[game->rules][game->setup.opponent][status];
        if (*count < UINT16_MAX) {
            *count = (uint16_t)(*count + 1);
        }
    }
}

MoveResult session_play(uint8_t cell, void (*show_move)(void)) {
    const MoveResult result = game_play(&current->game, cell);
    if (result == MOVE_PLAYED) {
        saved.match = *current;
        current = &saved.match;
        show_move();
        let_computer_move();
        count_if_ended();
        store_save(&saved);
    }
    return result;
}

bool session_undo(void) {
    const bool is_undone = game_undo(&current->game);
    if (is_undone) {
        store_save(&saved);
    }
    return is_undone;
}
