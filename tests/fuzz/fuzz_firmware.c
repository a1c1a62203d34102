// libFuzzer plays the whole firmware over the fake HAL: bytes, keys, time, power and EEPROM.
// Its input is a list of actions of three bytes each.
#include <assert.h>
#include <string.h>

#include "../../firmware/app.h"
#include "../../firmware/session/session.h"
#include "../fake/fake_hal.h"
#include "../fake/snapshot.h"
#include "../support/reference.h"
#include "../support/stored.h"

typedef enum {
    SEND_BYTE,
    SEND_BROKEN_BYTE,
    SEND_MANY,
    SEND_LINE,
    TYPE_LINE,
    TYPE_CELL,
    PRESS_KEY,
    HOLD_KEYS,
    WAIT,
    CUT_POWER,
    SCRIBBLE,
    FORGE_RECORD,
    WEAR_OUT,
    ACTION_COUNT
} Action;

enum { ACTION_SIZE = 3, RS = 0x1E, QUIET_MS = 110, PRESS_MS = 40 };

static const char *const LINES[] = {"",
                                    "1",
                                    "2",
                                    "3",
                                    "4",
                                    "5",
                                    "6",
                                    "7",
                                    "8",
                                    "9",
                                    "x",
                                    "o",
                                    "y",
                                    "?",
                                    "menu",
                                    "hint",
                                    "undo",
                                    "discard",
                                    "seed",
                                    "board",
                                    "score",
                                    "score reset",
                                    "seed 7",
                                    "0",
                                    "*",
                                    "state",
                                    "\x05",
                                    "set level perfect",
                                    "set rules vanishing",
                                    "set first computer",
                                    "set first you",
                                    "set leds one"};

static char last_output[sizeof "Choose: "];
static bool game_may_be_forged;
static uint32_t games_counted;

static void check_output(uint8_t byte) {
    assert((byte >= ' ' && byte <= '~') || byte == '\r' || byte == '\n' || byte == '\b' ||
           byte == RS);
    assert((last_output[sizeof last_output - 2] == '\r') == (byte == '\n'));
    memmove(last_output, last_output + 1, sizeof last_output - 2);
    last_output[sizeof last_output - 2] = (char)byte;
}

static void check_game(const Game *game) {
    const bool vanishes = game->rules == RULES_VANISHING;
    const uint8_t count = game_remembered(game);
    char cells[BOARD_CELLS];
    memset(cells, MARK_EMPTY, sizeof cells);
    char mover = game->setup.player_mark;
    if (game->setup.computer_first != game->forgotten % 2) {
        mover = reference_other(mover);
    }
    assert(count <= GAME_MEMORY && game_plays(game) <= (vanishes ? 100 : BOARD_CELLS));
    assert(game->forgotten == 0 || (vanishes && count >= 6));
    for (uint8_t turn = 0; turn < count; turn++) {
        assert(!reference_has_line(cells, reference_other(mover)));
        assert(game->moves[turn] < BOARD_CELLS && cells[game->moves[turn]] == MARK_EMPTY);
        cells[game->moves[turn]] = mover;
        if (vanishes && turn >= 6) {
            cells[game->moves[turn - 6]] = MARK_EMPTY;
        }
        mover = reference_other(mover);
    }
    assert(memcmp(cells, game->board.cells, sizeof cells) == 0);
    assert(!game_is_unfinished(game) || !game_is_computers_turn(game));
    const bool cannot_lose = game->setup.opponent == OPPONENT_UNBEATABLE && !game_may_be_forged &&
                             (!vanishes || game->setup.computer_first);
    assert(!cannot_lose || !reference_has_line(cells, game->setup.player_mark));
}

static void step(void) {
    const Game before = *session_game();
    app_poll();
    const Game *game = session_game();
    if (memcmp(&before.board, &game->board, sizeof before.board) != 0) {
        const bool has_ended =
            game_status(&before) == GAME_GOES_ON && game_status(game) != GAME_GOES_ON;
        assert(snapshot_games_counted() <= games_counted + has_ended);
        games_counted = snapshot_games_counted();
        check_game(game);
    }
}

static void pass_ms(uint32_t milliseconds) {
    for (const uint64_t end_us = fake.now_us + milliseconds * 1000ULL; fake.now_us < end_us;) {
        step();
    }
}

static void settle(void) {
    do {
        step();
    } while (fake.now_us < fake.busy_until_us + QUIET_MS * 1000ULL);
}

static void send_line(const char *text) {
    while (*text) {
        fake_send((uint8_t)*text++);
    }
    fake_send('\r');
}

static void boot(void) {
    hal_init();
    app_init();
    check_game(session_game());
    games_counted = snapshot_games_counted();
}

// A record with one odd byte and a valid checksum, which chance alone would never make.
static void forge_record(uint8_t offset, uint8_t value) {
    static const uint8_t OLD[OLD_SIZE] = {0, 1, 3, 0, 0, 3, 'X', 1, 7, 0, 3, 4, 0, 8};
    const bool is_old = offset >= 0xC0;
    const size_t size = is_old ? OLD_SIZE : SLOT_SIZE;
    uint8_t record[SLOT_SIZE];
    memcpy(record, is_old ? OLD : fake.eeprom + (size_t)(offset / SLOT_SIZE) * SLOT_SIZE, size);
    record[offset % size] = value;
    record[SEQUENCE] %= 0x80; // no chip lives to see the count run out
    stored_seal(record, size);
    memset(fake.eeprom, 0xFF, sizeof fake.eeprom);
    memcpy(fake.eeprom, record, size);
    game_may_be_forged = true;
}

static void act(Action action, uint8_t first, uint8_t second) {
    switch (action) {
    case SEND_BYTE:
        fake_send(first);
        break;
    case SEND_BROKEN_BYTE:
        fake_send(first | FAKE_FRAMING_ERROR);
        break;
    case SEND_MANY:
        for (uint16_t left = second * 2; left > 0; left--) {
            fake_send(first);
        }
        settle();
        break;
    case SEND_LINE:
    case TYPE_LINE:
        send_line(LINES[first % (sizeof LINES / sizeof *LINES)]);
        if (action == TYPE_LINE) {
            settle();
        }
        break;
    case TYPE_CELL:
        send_line((char[]){(char)('0' + first % 4), (char)('0' + second % 4), '\0'});
        settle();
        break;
    case PRESS_KEY:
        fake.keys_down = (uint16_t)(1U << first % 16);
        pass_ms(PRESS_MS);
        fake.keys_down = 0;
        pass_ms(PRESS_MS);
        break;
    case HOLD_KEYS:
        fake.keys_down = (uint16_t)(first << 8 | second);
        break;
    case WEAR_OUT:
        fake.is_worn[first] = true; // in the first four slots, so that enough are left
        break;
    case WAIT:
        pass_ms((uint32_t)first << second % 4);
        break;
    default:
        fake_cut_power(first);
        if (action == SCRIBBLE) {
            fake.eeprom[(first * 4 + second) % HAL_EEPROM_SIZE] = second;
        } else if (action == FORGE_RECORD) {
            forge_record(first, second);
        }
        boot();
    }
}

// Whatever went before, the menu can be reached, and what it shows survives a power cut.
static void check_ending(void) {
    fake.keys_down = 0;
    settle();
    send_line("\x15");
    send_line("");
    send_line("menu");
    settle();
    assert(strcmp(last_output, "Choose: ") == 0);

    const Snapshot state = snapshot_take();
    fake_cut_power(0);
    boot();
    assert(snapshot_compare(&state));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fake_cut_power(0);
    fake = (Fake){.on_output = check_output};
    memset(fake.eeprom, size % ACTION_SIZE ? data[size - 1] : 0xFF, sizeof fake.eeprom);
    game_may_be_forged = false;
    boot();
    for (; size >= ACTION_SIZE; data += ACTION_SIZE, size -= ACTION_SIZE) {
        act((Action)(data[0] % ACTION_COUNT), data[1], data[2]);
    }
    check_ending();
    return 0;
}
