// The rules: the known counts of the game tree, and each operation with good and bad arguments.
#include "../../firmware/core/board.h"
#include "../support/check.h"

static Board board_from(const char *cells) {
    Board board;
    board_init(&board);
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        board_place(&board, cell, cells[cell]);
    }
    return board;
}

static struct {
    bool seen[1 << 9][1 << 9];
    uint32_t positions, final_positions, x_wins, o_wins, ties;
} tree;

static void explore(const Board *board) {
    const bool is_final = board_has_winner(board) || board_is_full(board);
    bool *seen = &tree.seen[board_cells_of(board, MARK_X)][board_cells_of(board, MARK_O)];
    tree.positions += !*seen;
    tree.final_positions += !*seen && is_final;
    *seen = true;
    tree.x_wins += board_is_winner(board, MARK_X);
    tree.o_wins += board_is_winner(board, MARK_O);
    tree.ties += board_is_tied(board);
    for (uint8_t cell = 0; cell < BOARD_CELLS && !is_final; cell++) {
        Board next = *board;
        if (board_place(&next, cell, board_turns(board) % 2 ? MARK_O : MARK_X) == MOVE_PLAYED) {
            explore(&next);
        }
    }
}

TEST(the_game_tree_has_the_known_counts) {
    const Board empty = board_from(".........");
    explore(&empty);
    assert_int_equal(tree.positions, 5478);
    assert_int_equal(tree.final_positions, 958);
    assert_int_equal(tree.x_wins + tree.o_wins + tree.ties, 255168);
    assert_int_equal(tree.x_wins, 131184);
    assert_int_equal(tree.o_wins, 77904);
    assert_int_equal(tree.ties, 46080);
}

TEST(a_board_is_seen_by_cell_and_by_row_and_column) {
    Board board = board_from(".........");
    assert_int_equal(board_turns(&board), 0);
    assert_int_equal(board_play(&board, MARK_O, 1, 2), MOVE_PLAYED);
    assert_int_equal(board_turns(&board), 1);
    assert_memory_equal(board.cells, "     O   ", BOARD_CELLS);
    assert_int_equal(board_player_at(&board, 1, 2), MARK_O);
    assert_int_equal(board_player_at(&board, 2, 1), MARK_EMPTY);
    assert_true(board_is_taken(&board, 5));
    assert_false(board_is_taken(&board, 7));
}

TEST(bad_moves_are_refused_and_change_nothing) {
    static const int32_t OUTSIDE[] = {-1, 3, 255, 256, 257, 65537, INT32_MIN, INT32_MAX};
    const Board before = board_from("X...O....");
    Board board = before;
    FOR_EACH(number, OUTSIDE) {
        assert_false(board_is_valid(*number, 1) || board_is_valid(1, *number));
        assert_int_equal(board_player_at(&board, *number, 0), MARK_INVALID);
        assert_int_equal(board_play(&board, MARK_X, *number, 2), MOVE_BAD_CELL);
        assert_int_equal(board_play(&board, MARK_X, 0, *number), MOVE_BAD_CELL);
    }
    for (uint16_t byte = 0; byte <= UINT8_MAX; byte++) {
        if (byte >= BOARD_CELLS) {
            assert_int_equal(board_place(&board, (uint8_t)byte, MARK_X), MOVE_BAD_CELL);
            assert_false(board_is_taken(&board, (uint8_t)byte));
        }
        if (byte != 'X' && byte != 'O') {
            assert_int_equal(board_place(&board, 1, (char)byte), MOVE_BAD_MARK);
            assert_false(board_is_winner(&board, (char)byte));
            assert_false(board_three_in_row((char)byte, (char)byte, (char)byte));
        }
    }
    assert_int_equal(board_place(&board, 0, MARK_O), MOVE_TAKEN);
    assert_int_equal(board_play(&board, MARK_O, 1, 1), MOVE_TAKEN);
    assert_memory_equal(&board, &before, sizeof board);
}

TEST(three_in_a_row_is_three_of_one_mark) {
    assert_true(board_three_in_row('X', 'X', 'X') && board_three_in_row('O', 'O', 'O'));
    assert_false(board_three_in_row('X', 'O', 'X') || board_three_in_row('O', 'O', ' '));
    const Board board = board_from("XXXOXOOOX");
    assert_int_equal(board_winning_cells(&board, MARK_X), 0427);
    assert_int_equal(board_winning_cells(&board, MARK_O), 0);
}

TEST(only_11_to_33_name_cells) {
    static const int32_t NAMES[BOARD_CELLS] = {11, 12, 13, 21, 22, 23, 31, 32, 33};
    uint8_t next = 0;
    for (int32_t digits = -70000; digits <= 70000; digits++) {
        const bool is_name = next < BOARD_CELLS && digits == NAMES[next];
        assert_int_equal(board_cell_from_digits(digits), is_name ? next++ : BOARD_NO_CELL);
    }
}

TEST(only_the_two_marks_are_capitalized) {
    for (uint16_t byte = 0; byte <= UINT8_MAX; byte++) {
        const bool is_small_mark = byte == 'x' || byte == 'o';
        assert_int_equal((uint8_t)board_capitalize((char)byte), is_small_mark ? byte - 32 : byte);
    }
}

TEST(one_renderer_writes_both_boards) {
    const Board board = board_from("X.OOXX.XO");
    char text[BOARD_TEXT_SIZE];
    assert_true(board_to_text(&board, text, sizeof text, 0, ' '));
    assert_string_equal(text, "  0 1 2\n0 X   O\n1 O X X\n2   X O\n");
    assert_true(board_to_text(&board, text, sizeof text, 1, '-'));

    assert_false(board_to_text(&board, text, sizeof text - 1, 0, ' '));
    assert_false(board_to_text(&board, text, sizeof text, 2, ' '));
    assert_false(board_to_text(&board, text, sizeof text, 0, '\0'));
    assert_string_equal(text, "  1 2 3\n1 X - O\n2 O X X\n3 - X O\n");
}

TEST(a_board_that_nobody_has_won_has_no_winning_line) {
    Board board;
    board_init(&board);
    board_place(&board, 0, MARK_X);
    assert_int_equal(board_winning_line(&board, MARK_X), BOARD_NO_CELLS);
}
