// A game: who plays whom under which rules, and the moves from which undo and saving follow.
#include "game.h"

_Static_assert(
    GAME_MEMORY - BOARD_CELLS >= 0 && GAME_MEMORY >= GAME_LASTING_MARKS + 2,
    "A game must remember all of a classic game, and enough to undo a move and its reply.");

static char other_mark(char mark) {
    return mark == MARK_X ? MARK_O : MARK_X;
}

bool game_start_under(Game *game, const GameSetup *setup, Rules rules) {
    if (setup->opponent >= OPPONENT_COUNT || !board_is_mark(setup->player_mark) ||
        (setup->opponent == OPPONENT_HUMAN && setup->computer_first) || rules >= RULES_COUNT) {
        return false;
    }
    game->setup = *setup;
    game->rules = rules;
    game_restart_after(game, 0);
    return true;
}

bool game_start(Game *game, const GameSetup *setup) {
    return game_start_under(game, setup, RULES_CLASSIC);
}

void game_restart_after(Game *game, uint8_t plays) {
    board_init(&game->board);
    game->plays = plays;
    game->forgotten = plays;
}

uint8_t game_plays(const Game *game) {
    return game->plays;
}

uint8_t game_remembered(const Game *game) {
    return (uint8_t)(game_plays(game) - game->forgotten);
}

CellSet game_fading_cells(const Game *game) {
    CellSet cells = 0;
    if (game->rules == RULES_VANISHING && game_status(game) == GAME_GOES_ON) {
        // The fifth and the sixth newest moves.
        for (uint8_t age = GAME_LASTING_MARKS - 1; age <= board_turns(&game->board); age++) {
            cells |= board_set_of(game->moves[game_remembered(game) - age]);
        }
    }
    return cells;
}

static bool is_players_turn(const Game *game) {
    const bool is_starters_turn = game_plays(game) % 2 == 0;
    return is_starters_turn != game->setup.computer_first;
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
    const bool is_over = board_is_full(&game->board) || game_plays(game) >= GAME_MOST_PLAYS;
    return is_over ? GAME_TIED : GAME_GOES_ON;
}

bool game_is_unfinished(const Game *game) {
    return game_plays(game) > 0 && game_status(game) == GAME_GOES_ON;
}

uint8_t game_last_cell(const Game *game) {
    const uint8_t count = game_remembered(game);
    return count > 0 ? game->moves[count - 1] : BOARD_NO_CELL;
}

bool game_has_persons_move(const Game *game) {
    return game_plays(game) > (game->setup.computer_first ? 1 : 0);
}

MoveResult game_play(Game *game, uint8_t cell) {
    if (game_status(game) != GAME_GOES_ON) {
        return MOVE_GAME_OVER;
    }
    const MoveResult result = board_place(&game->board, cell, game_mover(game));
    if (result != MOVE_PLAYED) {
        return result;
    }
    game->plays++;
    if (game_remembered(game) > GAME_MEMORY) {
        for (uint8_t turn = 1; turn < GAME_MEMORY; turn++) {
            game->moves[turn - 1] = game->moves[turn];
        }
        game->forgotten++;
    }
    const uint8_t newest = (uint8_t)(game_remembered(game) - 1);
    game->moves[newest] = cell;
    if (game->rules == RULES_VANISHING && board_turns(&game->board) > GAME_LASTING_MARKS) {
        const uint8_t oldest_cell = game->moves[newest - GAME_LASTING_MARKS];
        game->board.cells[oldest_cell] = MARK_EMPTY;
        game->board.turns--;
    }
    return result;
}

bool game_undo(Game *game) {
    const uint8_t plays = game_has_computer(game) && is_players_turn(game) ? 2 : 1;
    // Once the start is forgotten, the board is known only from the six moves that make it.
    const uint8_t must_stay = game->forgotten > 0 ? GAME_LASTING_MARKS : 0;
    if (game_remembered(game) < must_stay + plays || game_status(game) != GAME_GOES_ON) {
        return false;
    }
    const uint8_t kept = (uint8_t)(game_remembered(game) - plays);
    game_restart_after(game, game->forgotten);
    for (uint8_t turn = 0; turn < kept; turn++) {
        game_play(game, game->moves[turn]);
    }
    return true;
}
