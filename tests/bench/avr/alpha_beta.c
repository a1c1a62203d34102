// The baseline for `make bench`: a plain alpha-beta search, built for the same chip.
#include "../../../firmware/core/board.h"

uint8_t alpha_beta_choose(void);

static int8_t search(const Board *board, char mover, int8_t alpha, int8_t beta, uint8_t *best) {
    const char other = mover == MARK_X ? MARK_O : MARK_X;
    if (board_is_winner(board, other)) {
        return -1;
    }
    if (board_is_full(board)) {
        return 0;
    }
    for (uint8_t cell = 0; cell < BOARD_CELLS && alpha < beta; cell++) {
        Board next = *board;
        uint8_t reply;
        if (board_place(&next, cell, mover) == MOVE_PLAYED) {
            const int8_t value =
                (int8_t)-search(&next, other, (int8_t)-beta, (int8_t)-alpha, &reply);
            if (value > alpha) {
                alpha = value;
                *best = cell;
            }
        }
    }
    return alpha;
}

// The opening move, which has the largest tree.
uint8_t alpha_beta_choose(void) {
    Board board;
    board_init(&board);
    uint8_t best = BOARD_NO_CELL;
    search(&board, MARK_X, -1, 1, &best);
    return best;
}

int main(void) {
    return alpha_beta_choose();
}
