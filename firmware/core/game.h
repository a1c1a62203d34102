// A game: who plays whom under which rules, and the moves from which undo and saving follow.
#pragma once

#include "board.h"

// These numbers are stored in EEPROM.
typedef enum {
    OPPONENT_HUMAN = 0,
    OPPONENT_EASY = 1,
    OPPONENT_MEDIUM = 2,
    OPPONENT_UNBEATABLE = 3,
    OPPONENT_COUNT
} Opponent;

// Under the vanishing rules a side keeps only its three newest marks.
typedef enum { RULES_CLASSIC, RULES_VANISHING, RULES_COUNT } Rules;

enum {
    GAME_MEMORY = 10,       // the newest moves that a game remembers
    GAME_LASTING_MARKS = 6, // with vanishing marks: the most on the board
    GAME_MOST_PLAYS = 100,  // with vanishing marks: then it is a tie
};

// Of two people at one board, "the player" is the one who starts and the other is the opponent.
typedef struct {
    uint16_t seed;
    Opponent opponent;
    char player_mark;
    bool computer_first;
} GameSetup;

typedef struct {
    GameSetup setup;
    Board board;                // its `turns` are the marks that are on it
    uint8_t moves[GAME_MEMORY]; // the newest game_remembered() cells, in the order of play
    Rules rules;
    uint8_t plays;     // all that have not been taken back
    uint8_t forgotten; // plays that have left `moves`
} Game;

typedef enum { GAME_PLAYER_WON, GAME_OPPONENT_WON, GAME_TIED, GAME_GOES_ON } GameStatus;
enum { GAME_RESULT_COUNT = GAME_TIED + 1 }; // the ways in which a game can end

// Starts a classic game. Refuses an unknown opponent, a bad mark, and a computer that is to start a
// game of two people.
bool game_start(Game *game, const GameSetup *setup);
// The same under any known rules.
bool game_start_under(Game *game, const GameSetup *setup, Rules rules);
// Clears the board, as if so many plays had been made and forgotten. Only a vanishing game forgets:
// its next six moves then bring the marks back.
void game_restart_after(Game *game, uint8_t plays);

// All plays that have not been taken back, and how many of them are in `moves`.
uint8_t game_plays(const Game *game);
uint8_t game_remembered(const Game *game);
// The marks that go next: each side's oldest once it has three, while a vanishing game goes on.
CellSet game_fading_cells(const Game *game);

char game_mover(const Game *game);
// The other mark: the winner, once there is one.
char game_last_mover(const Game *game);
bool game_has_computer(const Game *game);
bool game_is_computers_turn(const Game *game);
GameStatus game_status(const Game *game);
// At least one move has been played, and the game goes on.
bool game_is_unfinished(const Game *game);

// The cell of the newest move, or BOARD_NO_CELL if there is none.
uint8_t game_last_cell(const Game *game);
// Whether a person has a move in it. The computer's opening does not count.
bool game_has_persons_move(const Game *game);

// Plays the mover's mark. A refused move changes nothing.
MoveResult game_play(Game *game, uint8_t cell);
// Takes back a person's last move, and the computer's reply to it. False if there is no such move,
// if the board before it is forgotten, or if the game has ended.
bool game_undo(Game *game);
