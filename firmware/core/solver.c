// Perfect play without a search: wins and blocks are worked out, the rest is looked up.
#include "solver.h"

#include "solver_table.h"

static const FLASH SolverRow *find_row(uint16_t key) {
    static const FLASH SolverRow LEFT_OUT = {.best = PLACES_ALL, .outcome = OUTCOME_DRAW};
    uint8_t low = 0;
    uint8_t high = sizeof SOLVER_TABLE / sizeof *SOLVER_TABLE;
    while (low < high) {
        const uint8_t middle = (uint8_t)(low + high) / 2;
        const FLASH SolverRow *row = &SOLVER_TABLE[middle];
        if (row->key == key) {
            return row;
        }
        if (row->key < key) {
            low = (uint8_t)(middle + 1);
        } else {
            high = middle;
        }
    }
    return &LEFT_OUT;
}

Places solver_urgent_places(Position position) {
    const Places free = position_free(position);
    const Places wins = position_completing(position.mine) & free;
    return wins ? wins : position_completing(position.theirs) & free;
}

Places solver_best_places(Position position) {
    const Places urgent = solver_urgent_places(position);
    if (urgent) {
        return urgent;
    }
    const Canonical canonical = position_canonical(position);
    return position_from_view(find_row(canonical.key)->best, canonical.view) &
           position_free(position);
}

Outcome solver_outcome(Position position, Places place) {
    // Follows the forced moves. This is what a win for the side to move means to the caller.
    Outcome if_mover_wins = OUTCOME_WIN;
    while (place) {
        if (position_completing(position.mine) & place) {
            return if_mover_wins;
        }
        position = position_after(position, place);
        if_mover_wins = OUTCOME_WIN - if_mover_wins;
        const Places urgent = solver_urgent_places(position);
        place = urgent & (Places)-urgent; // one of them: against two threats any block loses
    }
    const Outcome outcome = (Outcome)find_row(position_canonical(position).key)->outcome;
    return if_mover_wins == OUTCOME_WIN ? outcome : OUTCOME_WIN - outcome;
}
