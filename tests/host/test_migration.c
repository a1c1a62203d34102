// EEPROMs of format 1, of many kinds, with the power cut in every write of the first saves.
#include "../../firmware/session/session.h"
#include "../fake/fake_hal.h"
#include "../fake/snapshot.h"
#include "../support/stored.h"
#include "../support/talk.h"

static void put_number(uint8_t *bytes, uint16_t number) {
    bytes[0] = (uint8_t)number;
    bytes[1] = (uint8_t)(number >> 8);
}

static Snapshot random_state(void) {
    Snapshot state = {.level = (uint16_t)(1 + random_below(3)),
                      .computer_starts = (uint16_t)random_below(2),
                      .one_colour = (uint16_t)random_below(2)};
    for (size_t index = 0; index < 12; index++) {
        state.tallies[RULES_CLASSIC][index / 3][index % 3] =
            (uint16_t)random_below(random_below(2) ? 65536 : 3);
    }
    const Opponent opponent = (Opponent)random_below(OPPONENT_COUNT);
    const GameSetup setup = {(uint16_t)random_below(65536), opponent,
                             opponent && random_below(2) ? MARK_O : MARK_X,
                             opponent && random_below(2)};
    Game game;
    game_start(&game, &setup);
    for (uint32_t tries = random_below(14);
         tries > 0 || (game_is_computers_turn(&game) && game_is_unfinished(&game));
         tries -= tries > 0) {
        game_play(&game, (uint8_t)random_below(BOARD_CELLS));
    }
    if (game_is_unfinished(&game)) {
        state.opponent = (uint16_t)opponent;
        state.player_mark = (uint8_t)setup.player_mark;
        state.computer_first = setup.computer_first;
        state.seed = setup.seed;
        state.plays = game_plays(&game);
        for (uint8_t turn = 0; turn < state.plays; turn++) {
            state.moves[turn] = game.moves[turn];
        }
    }
    return state;
}

static void write_old_record(uint8_t *record, uint8_t sequence, const Snapshot *state) {
    record[OLD_SEQUENCE] = sequence;
    record[OLD_VERSION] = 1;
    record[OLD_LEVEL] = (uint8_t)state->level;
    record[OLD_SET_FIRST] = (uint8_t)state->computer_starts;
    record[OLD_ONE_COLOUR] = (uint8_t)state->one_colour;
    record[OLD_OPPONENT] = (uint8_t)state->opponent;
    record[OLD_MARK] = state->plays ? (uint8_t)state->player_mark : 'X';
    record[OLD_GAME_FIRST] = (uint8_t)state->computer_first;
    put_number(record + OLD_SEED, state->seed);
    record[OLD_MOVE_COUNT] = (uint8_t)state->plays;
    for (uint8_t turn = 0; turn < state->plays; turn++) {
        record[OLD_MOVES + turn] = (uint8_t)state->moves[turn];
    }
    for (size_t index = 0; index < 12; index++) {
        put_number(record + OLD_TALLIES + 2 * index,
                   state->tallies[RULES_CLASSIC][index / 3][index % 3]);
    }
    stored_seal(record, OLD_SIZE);
}

// Boots on what so many saves of format 1 leave, and returns the last state saved.
static Snapshot boot_after_saves(uint32_t saves) {
    uint8_t eeprom[HAL_EEPROM_SIZE];
    FOR_EACH(byte, eeprom) {
        *byte = saves % 2 ? 0xFF : (uint8_t)random_below(256);
    }
    Snapshot state = {0};
    for (uint32_t save = 0; save < saves; save++) {
        state = random_state();
        write_old_record(eeprom + (size_t)(save % OLD_SLOT_COUNT) * OLD_SLOT_SIZE,
                         (uint8_t)(save + 1), &state);
    }
    boot_with(eeprom);
    return state;
}

static struct {
    uint8_t eeprom[HAL_EEPROM_SIZE];
    uint16_t address;
} cuts[SLOT_COUNT * SLOT_SIZE];
static size_t cut_count;

static void note_cut(uint16_t address) {
    assert_true(cut_count < COUNT(cuts));
    memcpy(cuts[cut_count].eeprom, fake.eeprom, HAL_EEPROM_SIZE);
    cuts[cut_count++].address = address;
}

static void change_with_a_cut_in_every_write(Snapshot *state) {
    const Snapshot before = *state;
    state->one_colour ^= 1;
    cut_count = 0;
    fake.before_eeprom_write = note_cut;
    type("8");
    fake.before_eeprom_write = NULL;
    uint8_t finished[HAL_EEPROM_SIZE];
    memcpy(finished, fake.eeprom, sizeof finished);
    for (size_t index = 0; index < cut_count; index++) {
        memcpy(fake.eeprom, cuts[index].eeprom, HAL_EEPROM_SIZE);
        fake.eeprom[cuts[index].address] = (uint8_t)random_below(256);
        session_init();
        assert_true((index == cut_count - 1 && snapshot_matches(state)) ||
                    snapshot_compare(&before));
    }
    boot_with(finished);
}

// The ring part full and full, the newest record in each slot, and its sequence number wrapping
// round.
TEST(format_1_opens_whole_through_any_cut_and_never_comes_back) {
    for (uint32_t saves = 1; saves < 290; saves += saves == 45 ? 200 : 1) {
        Snapshot state = boot_after_saves(saves);
        assert_true(snapshot_compare(&state));
        for (uint8_t change = 0; change < (saves % 10 == 0 ? SLOT_COUNT + 2 : 2); change++) {
            change_with_a_cut_in_every_write(&state);
            assert_true(snapshot_compare(&state));
        }
    }
}

TEST(worn_slots_never_lead_the_first_save_over_the_old_record) {
    for (uint32_t saves = 21; saves <= 40; saves++) {
        const Snapshot state = boot_after_saves(saves);
        for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
            const size_t last_written = slot * SLOT_SIZE + SEQUENCE + 2;
            fake.is_worn[last_written] = true;
            fake.is_worn[last_written + 1] = fake.eeprom[last_written] == 1;
        }
        type("8");
        reboot();
        memset(fake.is_worn, false, sizeof fake.is_worn);
        assert_true(snapshot_compare(&state));
    }
}
