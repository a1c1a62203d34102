// The rules of tic-tac-toe: a board, the marks on it, and who has won.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MARK_X 'X'
#define MARK_O 'O'
#define MARK_EMPTY ' '
#define MARK_INVALID '\0'

enum {
    BOARD_SIDE = 3,
    BOARD_CELLS = 9,
    BOARD_NO_CELL = 0xFF,
    BOARD_TEXT_SIZE = 33, // four lines of seven characters and '\n', then '\0'
};

// A set of nine bits is an enum, so that the compiler refuses one kind of set in place of another.
#ifdef __GNUC__
#define SET_OF_NINE enum __attribute__((packed)) // in 16 bits on the host too
#else
#define SET_OF_NINE enum
#endif

// Cells are numbered 0 to 8 in reading order. In a set, bit n stands for cell n.
typedef SET_OF_NINE{BOARD_NO_CELLS = 0, BOARD_ALL_CELLS = 0x1FF} CellSet;

// Empty for BOARD_NO_CELL.
static inline CellSet board_set_of(uint8_t cell) {
    return cell < BOARD_CELLS ? (CellSet)(1U << cell) : BOARD_NO_CELLS;
}

typedef struct {
    union {
        char cells[BOARD_CELLS];
        char grid[BOARD_SIDE][BOARD_SIDE];
    };
    uint8_t turns; // one for each mark on the board
} Board;

typedef enum { MOVE_PLAYED, MOVE_BAD_CELL, MOVE_TAKEN, MOVE_BAD_MARK, MOVE_GAME_OVER } MoveResult;

void board_init(Board *board);
uint8_t board_turns(const Board *board);

// Rows and columns are wide so that a number a player typed cannot wrap round into a cell.
bool board_is_valid(int32_t row, int32_t column);
// The cell at a row and a column counted from 0, or BOARD_NO_CELL.
uint8_t board_cell_at(int32_t row, int32_t column);
// The cell for 11 to 33, a row and a column counted from 1, or BOARD_NO_CELL.
uint8_t board_cell_from_digits(int32_t digits);

// MARK_INVALID off the board.
char board_player_at(const Board *board, int32_t row, int32_t column);
// False off the board.
bool board_is_taken(const Board *board, uint8_t cell);
CellSet board_cells_of(const Board *board, char mark);

// A refused move changes nothing. Whose turn it is, and when play ends, is game.h's business.
MoveResult board_place(Board *board, uint8_t cell, char mark);
MoveResult board_play(Board *board, char mark, int32_t row, int32_t column);

bool board_is_mark(char mark);
// 'x' and 'o' become marks; anything else comes back as it is.
char board_capitalize(char letter);

bool board_three_in_row(char first, char second, char third);
// Every cell that lies in a line of three of this mark.
CellSet board_winning_cells(const Board *board, char mark);
// The cells of one such line, though a last move may make two.
CellSet board_winning_line(const Board *board, char mark);
bool board_is_winner(const Board *board, char mark);
bool board_has_winner(const Board *board);
bool board_is_full(const Board *board);
bool board_is_tied(const Board *board);

// Writes the board with its rows and columns numbered from first_number (0 or 1). Refuses any other
// number, an unprintable empty mark, and a buffer smaller than BOARD_TEXT_SIZE.
bool board_to_text(const Board *board, char *text, size_t size, uint8_t first_number, char empty);
