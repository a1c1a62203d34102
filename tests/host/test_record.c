// Both stored formats byte by byte, records that have a right checksum but are impossible, and full
// tallies.
#include "../../firmware/session/session.h"
#include "../support/stored.h"
#include "../support/talk.h"

#define DEFAULT_MENU "1-3)\n [4] Easy"

// clang-format off
// Medium and one-colour are set. The player, as O, is to move against unbeatable, which began.
static const uint8_t OLD_SAMPLE[OLD_SIZE] = {
    [OLD_SEQUENCE] = 200, [OLD_VERSION] = 1, [OLD_LEVEL] = 2, [OLD_ONE_COLOUR] = 1,
    [OLD_OPPONENT] = 3, [OLD_MARK] = 'O', [OLD_GAME_FIRST] = 1, [OLD_SEED] = 0x34, 0x12,
    [OLD_MOVE_COUNT] = 3, [OLD_MOVES] = 0, 4, 8,
    [OLD_TALLIES] = 0xFE, 0xFF,
    [OLD_TALLIES + 2 * TALLIES_OF_ONE_OPPONENT + 2] = 7,
    [OLD_TALLIES + 3 * TALLIES_OF_ONE_OPPONENT + 4] = 0, 1,
};
static const uint8_t SAMPLE[SLOT_SIZE] = {
    [SEQUENCE] = 1, 2, 3, [VERSION_AT] = 2, [SETTINGS] = SET_MEDIUM | SET_ONE_COLOUR,
    [GAME_FLAGS] = GAME_IS_HARDEST | GAME_AS_O | GAME_COMPUTER_FIRST, [SEED] = 0x34, 0x12,
    [PLAYS] = 3, [MOVES] = 0x40, 0xF8, 0xFF, 0xFF, 0xFF,
    [TALLIES] = 0xFE, 0xFF,
    [TALLIES + 2 * TALLIES_OF_ONE_OPPONENT + 2] = 7,
    [TALLIES + 3 * TALLIES_OF_ONE_OPPONENT + 4] = 0, 1,
};
// clang-format on

typedef struct {
    size_t offset;
    const char *bytes;
    size_t count;
} Change;
#define AT(offset, literal) {offset, literal, sizeof(literal) - 1}

static const char *boot_with_change(const uint8_t *sample, Change change) {
    enum { ANY_SLOT = 7 };
    const size_t size = sample == SAMPLE ? SLOT_SIZE : OLD_SIZE;
    uint8_t eeprom[RIG_EEPROM_SIZE] = {0};
    uint8_t *slot = eeprom + (size_t)ANY_SLOT * (sample == SAMPLE ? SLOT_SIZE : OLD_SLOT_SIZE);
    memcpy(slot, sample, size);
    memcpy(slot + change.offset, change.bytes, change.count);
    stored_seal(slot, size);
    return boot_with(eeprom);
}

TEST(the_tests_own_checksum_is_the_standard_one) {
    uint8_t bytes[] = "123456789?";
    stored_seal(bytes, sizeof bytes);
    assert_memory_equal(bytes + 9, "\x91\x6F", 2);
}

TEST(records_made_from_the_manual_open) {
    const uint8_t *const samples[] = {OLD_SAMPLE, SAMPLE};
    FOR_EACH(sample, samples) {
        assert_contains(boot_with_change(*sample, (Change)AT(0, "")),
                        "[5] Medium   6  Unbeatable\n  7  First move: you\n  8  LEDs: one");
        assert_contains(
            type("score"),
            "Two players: X 65534, O 0, ties 0\nEasy: you 0, computer 0, ties 0\n"
            "Medium: you 0, computer 7, ties 0\nUnbeatable: you 0, computer 0, ties 256\n");
        assert_string_equal(last_board(type("3")), "X...O...X");
        assert_int_equal(session_game()->setup.seed, 0x1234);
        assert_contains(type("12\n21"), "X wins!");
        assert_contains(type("score"), "Unbeatable: you 0, computer 1,");
    }
}

// The game's flags, its seed, the count of plays, and the moves.
#define TWO_VANISHING(plays, moves) AT(GAME_FLAGS, "\x10\0\0" plays moves)

TEST(a_long_vanishing_game_opens_from_its_last_moves) {
    boot_with_change(SAMPLE, (Change)TWO_VANISHING("\x61", "\x10\x32\x54\xFF\xFF"));
    assert_string_equal(last_board(type("3")), "oxOXOX...");
    assert_contains(type("undo"), "Nothing to undo.");
    assert_contains(press("912"), "The game is a tie. After 100 plays.");
}

TEST(an_impossible_record_is_refused_whatever_its_checksum) {
    static const Change CHANGES[] = {
        AT(VERSION_AT, "\3"),
        AT(SETTINGS, "\0"),                               // no level
        AT(GAME_FLAGS, "\x08"),                           // a computer starts a game of two people
        AT(PLAYS, "\2"),                                  // fewer than the moves
        AT(PLAYS, "\5"),                                  // more
        AT(PLAYS, "\2\x40\xFF"),                          // the computer to move
        AT(MOVES, "\x00"),                                // a cell twice
        AT(MOVES, "\x90"),                                // no cell
        AT(PLAYS, "\5\x30\x41\xF2"),                      // already won
        AT(GAME_FLAGS, "\0\0\0\x08\x10\x32\x54\xFF\xFF"), // a classic game that has forgotten moves
        TWO_VANISHING("\x09", "\x10\x32\xF4\xFF\xFF"),    // too few moves to make the board
        TWO_VANISHING("\x64", "\x10\x32\x54\xFF\xFF"),    // already tied
        TWO_VANISHING("\xFF", "\x10\x32\x54\xFF\xFF"),
    };
    FOR_EACH(change, CHANGES) {
        assert_contains(boot_with_change(SAMPLE, *change), DEFAULT_MENU);
    }
}

TEST(so_is_one_of_format_1) {
    static const Change CHANGES[] = {
        AT(OLD_VERSION, "\2"),
        AT(OLD_LEVEL, "\0"),
        AT(OLD_LEVEL, "\4"),
        AT(OLD_SET_FIRST, "\2"),
        AT(OLD_ONE_COLOUR, "\x80"),
        AT(OLD_OPPONENT, "\4"),
        AT(OLD_OPPONENT, "\0"),
        AT(OLD_MARK, "o"),
        AT(OLD_GAME_FIRST, "\3"),
        AT(OLD_MOVE_COUNT, "\2"),                       // the computer to move
        AT(OLD_MOVES + 1, "\0"),                        // a cell twice
        AT(OLD_MOVES + 1, "\x09"),                      // no cell
        AT(OLD_MOVE_COUNT, "\5\0\3\1\4\2"),             // already won
        AT(OLD_MOVE_COUNT, "\xff\0\3\4\2\5\x08\7\1\6"), // more moves than cells
    };
    FOR_EACH(change, CHANGES) {
        assert_contains(boot_with_change(OLD_SAMPLE, *change), DEFAULT_MENU);
    }
}

TEST(a_tally_stops_at_65535) {
    boot_with_change(SAMPLE, (Change)AT(0, ""));
    assert_contains(type("1\n" X_WINS_TOP_ROW "\ny\n" X_WINS_TOP_ROW "\nscore"), "X 65535, O 0");
}

TEST(the_sequence_number_carries_through_all_its_bytes) {
    boot_with_change(SAMPLE, (Change)AT(SEQUENCE, "\0\xFF\xFE"));
    type("4\n6");
    assert_contains(reboot(), "[6]");
    assert_non_null(memmem(rig_eeprom(), RIG_EEPROM_SIZE, "\1\0\0\2", 4));
}
