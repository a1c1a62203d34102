// A game: who plays whom, and the list of moves from which undo and saving follow.
#include "game.h"

static char other_mark(char mark) {
    return mark == MARK_X ? MARK_O : MARK_X;
}

bool game_start(Game *game, const GameSetup *setup) {
    if (setup->opponent >= OPPONENT_COUNT || !board_is_mark(setup->player_mark) ||
        (setup->opponent == OPPONENT_HUMAN && setup->computer_first)) {
        return false;
    }
    game->setup = *setup;
    board_init(&game->board);
    return true;
}

static bool is_players_turn(const Game *game) {
    return board_turns(&game->board) % 2 == game->setup.computer_first;
}

char game_mover(const Game *game) {
    if (is_players_turn(game)) {
        return game->setup.player_mark;
    }
    return other_mark(game->setup.player_mark);
}

char game_last_mover(const Game *game) {
    return other_mark(game_mover(game));
}

bool game_has_computer(const Game *game) {
    return game->setup.opponent != OPPONENT_HUMAN;
}

bool game_is_computers_turn(const Game *game) {
    return game_has_computer(game) && !is_players_turn(game);
}

GameStatus game_status(const Game *game) {
    // Play stops at a win, so only the side that moved last can have one.
    if (board_is_winner(&game->board, game_last_mover(game))) {
        return is_players_turn(game) ? GAME_OPPONENT_WON : GAME_PLAYER_WON;
    }
    return board_is_full(&game->board) ? GAME_TIED : GAME_GOES_ON;
}

bool game_is_unfinished(const Game *game) {
    return board_turns(&game->board) > 0 && game_status(game) == GAME_GOES_ON;
}

MoveResult game_play(Game *game, uint8_t cell) {
    if (game_status(game) != GAME_GOES_ON) {
        return MOVE_GAME_OVER;
    }
    const MoveResult result = board_place(&game->board, cell, game_mover(game));
    if (result == MOVE_PLAYED) {
        game->moves[game->board.turns - 1] = cell;
    }
    return result;
}

bool game_undo(Game *game) {
    const bool only_opening = game->setup.computer_first && board_turns(&game->board) == 1;
    if (only_opening || !game_is_unfinished(game)) {
        return false;
    }
    do {
        game->board.cells[game->moves[--game->board.turns]] = MARK_EMPTY;
    } while (game_is_computers_turn(game));
    return true;
}
