// Chance over all seeds: it is fair, and it never changes.
#include "../../firmware/core/opponent.h"
#include "../../firmware/core/random.h"
#include "../../firmware/session/session.h"
#include "../support/reference.h"
#include "../support/talk.h"

enum { SEEDS = 65536 };

TEST(a_size_of_zero_is_refused) {
    Random random = {7};
    assert_int_equal(random_position(&random, 0), RANDOM_REFUSED);
    assert_int_equal(random.state, 7);
}

// Seeds that need no second draw must be shared out exactly: that is what no modulo bias means.
TEST(first_draws_are_exactly_even_for_every_size) {
    for (uint16_t size = 1; size <= UINT8_MAX; size++) {
        uint32_t counts[UINT8_MAX] = {0};
        for (uint32_t seed = 0; seed < SEEDS; seed++) {
            Random random = {(uint16_t)seed};
            Random one_draw = random;
            random_position(&one_draw, 1);
            const uint8_t position = random_position(&random, (uint8_t)size);
            assert_true(position < size);
            counts[position] += random.state == one_draw.state;
        }
        for (uint16_t position = 0; position < size; position++) {
            assert_int_equal(counts[position], 256 / size * 256);
        }
    }
}

static void expect_even_choice(Game *game) {
    const uint32_t share = SEEDS / (uint32_t)(BOARD_CELLS - board_turns(&game->board));
    uint32_t counts[BOARD_CELLS] = {0};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        game->setup.seed = (uint16_t)seed;
        counts[opponent_choose(game)]++;
    }
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        const uint32_t expected = board_is_taken(&game->board, cell) ? 0 : share;
        assert_in_range(counts[cell], expected - expected / 200, expected + expected / 200);
    }
}

TEST(easy_picks_each_free_cell_equally_often_at_every_turn) {
    Game game;
    game_start(&game, &(GameSetup){.opponent = OPPONENT_EASY, .player_mark = MARK_X});
    for (const char *cell = "034258716"; *cell; cell++) {
        expect_even_choice(&game);
        game_play(&game, (uint8_t)(*cell - '0'));
    }
}

// One reply says nothing about the next: all 8 * 6 * 4 runs come about equally often.
TEST(easys_replies_are_independent) {
    static uint32_t counts[BOARD_CELLS * BOARD_CELLS * BOARD_CELLS];
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Game game;
        game_start(&game, &(GameSetup){(uint16_t)seed, OPPONENT_EASY, MARK_X, false});
        size_t run = 0;
        for (uint8_t round = 0; round < 3; round++) {
            // The first free cell that does not end the game.
            const Game before = game;
            for (uint8_t cell = 0; game_plays(&game) % 2 == 0 || !game_is_unfinished(&game);
                 cell++) {
                game = before;
                game_play(&game, cell);
            }
            const uint8_t reply = opponent_choose(&game);
            game_play(&game, reply);
            run = run * BOARD_CELLS + reply;
        }
        counts[run]++;
    }
    uint32_t runs = 0;
    FOR_EACH(count, counts) {
        if (*count > 0) {
            assert_in_range(*count, SEEDS / 192 * 3 / 4, SEEDS / 192 * 5 / 4);
            runs++;
        }
    }
    assert_int_equal(runs, 192);
}

static uint32_t digest;

static void add_reply(const Game *game) {
    digest = digest * 31 + opponent_choose(game);
}

// Scripts rely on these replies. If a digest changes, mend the code and not the number.
TEST(no_seed_ever_changes_its_reply) {
    Game game;
    game_start(&game, &(GameSetup){.opponent = OPPONENT_EASY, .player_mark = MARK_X});
    digest = 0;
    for (const char *cell = "034258716"; *cell; cell++) {
        for (uint32_t seed = 0; seed < SEEDS; seed++) {
            game.setup.seed = (uint16_t)seed;
            add_reply(&game);
        }
        game_play(&game, (uint8_t)(*cell - '0'));
    }
    assert_int_equal(digest, 0x1003AF5D); // follows from the steps in docs/core.md
}

TEST(no_position_ever_changes_its_reply) {
    digest = 0;
    for (Opponent level = OPPONENT_EASY; level < OPPONENT_COUNT; level++) {
        for (uint16_t seed = 0; seed < 16; seed++) {
            reference_each_position((GameSetup){seed, level, MARK_X, false}, add_reply);
        }
    }
    assert_int_equal(digest, 0xE716121A);
}

static uint16_t seed_after(const char *bytes) {
    new_board();
    start_sending(bytes);
    pass_ms(1000);
    type("1");
    return session_game()->setup.seed;
}

TEST(enq_leaves_the_seed_alone) {
    assert_int_equal(seed_after(ENQ), seed_after(""));
    assert_int_not_equal(seed_after("\r"), seed_after(""));
}
