// Times single functions of an image by calling them on the simulated chip.
#include "calls.h"

#include "../../firmware/core/hint.h"
#include "../../firmware/core/opponent.h"
#include "../image/rig.h"
#include "../support/reference.h"
#include "../support/reference_vanishing.h"
#include "../support/shell.h"

// Free RAM for the arguments, and free flash to return to.
enum { GAME_AT = 0x500, OUTCOMES_AT = 0x540, RETURN_TO = 0x7000, CALL_CYCLES = 4, SEEDS_EACH = 16 };

static Uno uno;
static uint32_t function;

static void load(const char *image, const char *name) {
    assert_null(uno_open(&uno, image));
    expect_success(formatted("avr-nm %s | grep ' T %s$'", image, name));
    function = (uint32_t)strtoul(shell_output, NULL, 16);
}

// By avr-gcc's convention: arguments in r25:r24 and r23:r22, zero in r1, the result in r24.
static uint64_t call(uint8_t expected) {
    avr_t *avr = uno.chip.avr;
    const uint8_t arguments[] = {OUTCOMES_AT & 0xFF, OUTCOMES_AT >> 8, GAME_AT & 0xFF,
                                 GAME_AT >> 8};
    memcpy(avr->data + 22, arguments, sizeof arguments);
    avr->data[1] = 0;
    avr->data[CHIP_RAM_END] = RETURN_TO / 2 & 0xFF;
    avr->data[CHIP_RAM_END - 1] = RETURN_TO / 2 >> 8;
    avr->data[R_SPL] = (CHIP_RAM_END - 2) & 0xFF;
    const uint64_t start = avr->cycle;
    for (avr->pc = function; avr->pc != RETURN_TO && uno.chip.fault == FAULT_NONE;) {
        chip_step(&uno.chip);
    }
    expect_fault(&uno, FAULT_NONE);
    assert_int_equal(avr->data[24], expected);
    return avr->cycle - start + CALL_CYCLES;
}

// On the chip an enum is one byte and nothing is padded.
static void put_game(const Game *game) {
    const GameSetup *setup = &game->setup;
    const uint8_t head[] = {(uint8_t)setup->seed, (uint8_t)(setup->seed >> 8),
                            (uint8_t)setup->opponent, (uint8_t)setup->player_mark,
                            setup->computer_first};
    const uint8_t tail[] = {(uint8_t)game->rules, game->plays, game->forgotten};
    uint8_t *at = mempcpy(uno.chip.avr->data + GAME_AT, head, sizeof head);
    at = mempcpy(at, &game->board, sizeof game->board);
    at = mempcpy(at, game->moves, sizeof game->moves);
    memcpy(at, tail, sizeof tail);
}

// By the number of choices, since that alone decides what a seed can cost.
static struct {
    uint64_t cycles;
    Game game;
} slowest[BOARD_CELLS + 1];

static void time_move(Game game, uint16_t seed) {
    game.setup.seed = seed;
    put_game(&game);
    const uint64_t cycles = call(opponent_choose(&game));
    const int choices = __builtin_popcount(opponent_choices(&game));
    if (cycles > slowest[choices].cycles) {
        slowest[choices].cycles = cycles;
        slowest[choices].game = game;
    }
}

static void time_some_seeds(const Game *game) {
    for (uint16_t seed = 0; seed < (game->rules == RULES_CLASSIC ? SEEDS_EACH : 1); seed++) {
        time_move(*game, seed);
    }
}

static void in_each_position(Rules rules, GameSetup setup, void (*visit)(const Game *game)) {
    if (rules == RULES_CLASSIC) {
        reference_each_position(setup, visit);
    } else {
        reference_each_vanishing_position(setup, visit);
    }
}

uint64_t calls_slowest_move(Rules rules) {
    load(rig_image_path(), "opponent_choose");
    memset(slowest, 0, sizeof slowest);
    for (Opponent level = OPPONENT_EASY; level < OPPONENT_COUNT; level++) {
        in_each_position(rules, (GameSetup){0, level, MARK_X, false}, time_some_seeds);
    }
    // A vanishing move takes too long to be tried with every seed.
    const uint32_t seeds = rules == RULES_CLASSIC ? UINT16_MAX + 1 : 1024;
    uint64_t most = 0;
    for (size_t choices = 1; choices <= BOARD_CELLS; choices++) {
        for (uint32_t seed = 0; seed < seeds; seed++) {
            time_move(slowest[choices].game, (uint16_t)seed);
        }
        most = slowest[choices].cycles > most ? slowest[choices].cycles : most;
    }
    uno_close(&uno);
    return most;
}

static uint64_t slowest_hint;

static void time_hint(const Game *game) {
    Board outcomes;
    put_game(game);
    const uint64_t cycles = call(hint_work_out(game, &outcomes));
    assert_memory_equal(uno.chip.avr->data + OUTCOMES_AT, &outcomes, sizeof outcomes);
    slowest_hint = cycles > slowest_hint ? cycles : slowest_hint;
}

uint64_t calls_slowest_hint(Rules rules) {
    load(rig_image_path(), "hint_work_out");
    slowest_hint = 0;
    in_each_position(rules, (GameSetup){0, OPPONENT_HUMAN, MARK_X, false}, time_hint);
    in_each_position(rules, (GameSetup){0, OPPONENT_HUMAN, MARK_O, false}, time_hint);
    uno_close(&uno);
    return slowest_hint;
}

uint64_t calls_plain_search(Rules rules) {
    load("build/avr/searches.elf",
         rules == RULES_CLASSIC ? "alpha_beta_choose" : "deepening_choose");
    // Every classic opening draws, so it keeps the first. With vanishing marks an edge wins.
    const uint64_t cycles = call(rules == RULES_CLASSIC ? 0 : 1);
    uno_close(&uno);
    return cycles;
}
