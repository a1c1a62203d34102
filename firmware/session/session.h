// Owns the current game, the settings and the tallies. Every function that changes them saves them.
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
const Settings *session_settings(void);
// The counts by GameStatus.
const uint16_t *session_tally(Rules rules, Opponent opponent);

void session_change_settings(const Settings *settings);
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
// Starts this game again, at the level and rules that are set now.
void session_restart(bool computer_first);
// For the next game of the series that is under way, if there is one.
void session_choose_next_starter(bool computer_first);

// Plays a person's move, has it shown, plays the computer's reply, and counts the game if it ends.
MoveResult session_play(uint8_t cell, void (*show_move)(void));
bool session_undo(void);
