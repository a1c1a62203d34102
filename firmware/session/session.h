// Owns the games, the settings and the tallies, and saves what a reset must bring back.
#pragma once

#include "../store/saved.h"

// Loads what was saved.
void session_init(void);

// The game that was last started or resumed.
const Game *session_game(void);
bool session_is_series(void);
bool session_computer_starts_next(void);
// The one that a reset would bring back: this game, or one that this has not replaced yet.
const Match *session_saved_match(void);
bool session_can_resume(void);
bool session_move_would_replace_game(void);
// Whether taking back this game's moves would bring back the game that it replaced.
bool session_undo_would_restore_game(void);
uint8_t session_setting(Setting setting);
// The counts by GameStatus.
const uint16_t *session_tally(Rules rules, Opponent opponent);

void session_change_setting(Setting setting, uint8_t value);
void session_reset_tallies(void);

// Call at each input: its timing goes into the seed of later games.
void session_mix_seed(void);
// Every game from now until the next reset has this seed.
void session_fix_seed(uint16_t seed);

// These start a game as the settings say. A computer that starts has then moved. An unfinished
// game stays saved until a person moves in the new one.
void session_start_two_players(void);
void session_start_against_computer(char player_mark);
void session_start_series(void);
void session_continue_series(void);
// Goes back to the unfinished game.
void session_resume(void);
// Throws away the unfinished game, and with it the way back to any that it replaced.
void session_discard(void);
// Starts this game again, at the level and rules that are set now.
void session_restart(bool computer_first);
// For the next game of any series that can still go on: this game's, and those of the older games.
void session_choose_next_starter(bool computer_first, bool skips_this_game);

// Plays a person's move, has it shown, plays the computer's reply, and counts the game if it ends.
MoveResult session_play(uint8_t cell, void (*show_move)(void));
// With a person's first move it also takes back the replacing of the old game.
bool session_undo(void);
