// The rules of tic-tac-toe: a board, the marks on it, and who has won.
#include "board.h"

#include <string.h>

#include "flash.h"

enum { LINE_COUNT = 8 };

// Rows, columns and diagonals. In octal a digit is a row of the board.
static const FLASH CellSet LINES[LINE_COUNT] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

void board_init(Board *board) {
    memset(board->cells, MARK_EMPTY, sizeof board->cells);
    board->turns = 0;
}

uint8_t board_turns(const Board *board) {
    return board->turns;
}

bool board_is_valid(int32_t row, int32_t column) {
    return row >= 0 && row < BOARD_SIDE && column >= 0 && column < BOARD_SIDE;
}

uint8_t board_cell_at(int32_t row, int32_t column) {
    if (!board_is_valid(row, column)) {
        return BOARD_NO_CELL;
    }
    return (uint8_t)((uint8_t)row * BOARD_SIDE + (uint8_t)column);
}

uint8_t board_cell_from_digits(int32_t digits) {
    if (digits < 11 || digits > 33) {
        return BOARD_NO_CELL;
    }
    const uint8_t from_zero = (uint8_t)(digits - 11);
    return board_cell_at(from_zero / 10, from_zero % 10);
}

char board_player_at(const Board *board, int32_t row, int32_t column) {
    if (!board_is_valid(row, column)) {
        return MARK_INVALID;
    }
    return board->grid[row][column];
}

bool board_is_taken(const Board *board, uint8_t cell) {
    return cell < BOARD_CELLS && board->cells[cell] != MARK_EMPTY;
}

CellSet board_cells_of(const Board *board, char mark) {
    CellSet cells = 0;
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        if (board->cells[cell] == mark) {
            cells |= board_set_of(cell);
        }
    }
    return cells;
}

MoveResult board_place(Board *board, uint8_t cell, char mark) {
    if (!board_is_mark(mark)) {
        return MOVE_BAD_MARK;
    }
    if (cell >= BOARD_CELLS) {
        return MOVE_BAD_CELL;
    }
    if (board_is_taken(board, cell)) {
        return MOVE_TAKEN;
    }
    board->cells[cell] = mark;
    board->turns++;
    return MOVE_PLAYED;
}

MoveResult board_play(Board *board, char mark, int32_t row, int32_t column) {
    return board_place(board, board_cell_at(row, column), mark);
}

bool board_is_mark(char mark) {
    return mark == MARK_X || mark == MARK_O;
}

char board_capitalize(char letter) {
    if (letter == 'x') {
        return MARK_X;
    }
    if (letter == 'o') {
        return MARK_O;
    }
    return letter;
}

bool board_three_in_row(char first, char second, char third) {
    return first == second && second == third && board_is_mark(first);
}

CellSet board_winning_cells(const Board *board, char mark) {
    const CellSet held = board_is_mark(mark) ? board_cells_of(board, mark) : 0;
    CellSet cells = 0;
    for (uint8_t line = 0; line < LINE_COUNT; line++) {
        if ((held & LINES[line]) == LINES[line]) {
            cells |= LINES[line];
        }
    }
    return cells;
}

CellSet board_winning_line(const Board *board, char mark) {
    const CellSet winning = board_winning_cells(board, mark);
    for (uint8_t line = 0; line < LINE_COUNT; line++) {
        if ((winning & LINES[line]) == LINES[line]) {
            return LINES[line];
        }
    }
    return BOARD_NO_CELLS;
}

bool board_is_winner(const Board *board, char mark) {
    return board_winning_cells(board, mark) != 0;
}

bool board_has_winner(const Board *board) {
    return board_is_winner(board, MARK_X) || board_is_winner(board, MARK_O);
}

bool board_is_full(const Board *board) {
    return board->turns == BOARD_CELLS;
}

bool board_is_tied(const Board *board) {
    return board_is_full(board) && !board_has_winner(board);
}

bool board_to_text(const Board *board, char *text, size_t size, uint8_t first_number, char empty) {
    if (size < BOARD_TEXT_SIZE || first_number > 1 || empty < ' ' || empty > '~') {
        return false;
    }
    // A digit is a row's or a column's number, and a dot is a cell.
    static const FLASH char LAYOUT[BOARD_TEXT_SIZE] = "  0 1 2\n0 . . .\n1 . . .\n2 . . .\n";
    uint8_t cell = 0;
    for (uint8_t index = 0; index < BOARD_TEXT_SIZE; index++) {
        text[index] = LAYOUT[index];
        if (LAYOUT[index] == '.') {
            text[index] = (char)(board_is_taken(board, cell) ? board->cells[cell] : empty);
            cell++;
        } else if (LAYOUT[index] >= '0') {
            text[index] = (char)(LAYOUT[index] + first_number);
        }
    }
    return true;
}
