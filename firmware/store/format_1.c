// A record in format 1, which release 1.0.0 wrote. It is only ever read.
#include "format_1.h"

#include <string.h>

#include "checksum.h"
#include "replay.h"

_Static_assert(sizeof(Format1) == FORMAT_1_SIZE, "Format 1 is released: its layout cannot change.");

bool format_1_open(const Format1 *record, Saved *saved) {
    if (record->version != 1 || record->checksum != checksum_of(record, sizeof *record) ||
        record->computer_starts > 1 || record->one_colour > 1 || record->computer_first > 1) {
        return false;
    }
    *saved = (Saved){.settings = {[SETTING_LEVEL] = record->level,
                                  [SETTING_COMPUTER_FIRST] = record->computer_starts,
                                  [SETTING_ONE_COLOUR] = record->one_colour}};
    memcpy(saved->tallies[RULES_CLASSIC], record->tallies, sizeof record->tallies);
    const GameSetup setup = {record->seed, (Opponent)record->opponent, record->player_mark,
                             record->computer_first};
    // A ninth move ends any game, so a wrong count cannot lead past the end of the list.
    return game_start(&saved->match.game, &setup) &&
           replay_moves(saved, record->moves, record->move_count);
}
