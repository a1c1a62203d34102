// All that is meant to survive a reset, taken from the running firmware.
#include "snapshot.h"

#include <stdio.h>
#include <string.h>

#include "../../firmware/session/session.h"

enum { TALLY_COUNT = 2 * 4 * 3 };

static uint16_t tally_at(const Snapshot *state, size_t index) {
    return state->tallies[index / 12][index / 3 % 4][index % 3];
}

Snapshot snapshot_take(void) {
    Snapshot state = {.level = session_setting(SETTING_LEVEL),
                      .computer_starts = session_setting(SETTING_COMPUTER_FIRST),
                      .one_colour = session_setting(SETTING_ONE_COLOUR),
                      .rules = session_setting(SETTING_RULES)};
    for (Rules rules = RULES_CLASSIC; rules < RULES_COUNT; rules++) {
        for (Opponent opponent = OPPONENT_HUMAN; opponent < OPPONENT_COUNT; opponent++) {
            memcpy(state.tallies[rules][opponent], session_tally(rules, opponent),
                   sizeof **state.tallies);
        }
    }
    const Match *match = session_saved_match();
    const Game *game = &match->game;
    if (game_is_unfinished(game)) {
        state.opponent = (uint16_t)game->setup.opponent;
        state.player_mark = (uint8_t)game->setup.player_mark;
        state.computer_first = game->setup.computer_first;
        state.seed = game->setup.seed;
        state.game_rules = (uint16_t)game->rules;
        state.is_series = match->is_series;
        state.same_starter_next = match->same_starter_next;
        state.plays = game_plays(game);
        for (uint8_t turn = 0; turn < game_remembered(game); turn++) {
            state.moves[turn] = game->moves[turn];
        }
    }
    return state;
}

bool snapshot_matches(const Snapshot *expected) {
    const Snapshot found = snapshot_take();
    return memcmp(&found, expected, sizeof found) == 0;
}

static void print(const char *title, const Snapshot *state) {
    fprintf(stderr, "%s level %u, rules %u, computer starts %u, one colour %u\n  tallies", title,
            state->level, state->rules, state->computer_starts, state->one_colour);
    for (size_t index = 0; index < TALLY_COUNT; index++) {
        fprintf(stderr, " %u", tally_at(state, index));
    }
    fprintf(stderr,
            "\n  game: opponent %u, mark %u, computer first %u, seed %u, rules %u, series %u,"
            " same starter next %u, plays %u, moves",
            state->opponent, state->player_mark, state->computer_first, state->seed,
            state->game_rules, state->is_series, state->same_starter_next, state->plays);
    for (size_t turn = 0; turn < state->plays && turn < GAME_MEMORY; turn++) {
        fprintf(stderr, " %u", state->moves[turn]);
    }
    fputc('\n', stderr);
}

bool snapshot_compare(const Snapshot *expected) {
    if (snapshot_matches(expected)) {
        return true;
    }
    const Snapshot found = snapshot_take();
    print("expected", expected);
    print("but got ", &found);
    return false;
}

uint32_t snapshot_games_counted(void) {
    const Snapshot state = snapshot_take();
    uint32_t sum = 0;
    for (size_t index = 0; index < TALLY_COUNT; index++) {
        sum += tally_at(&state, index);
    }
    return sum;
}
