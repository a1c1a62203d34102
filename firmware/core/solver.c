// Perfect play without a search: wins and blocks are worked out, the rest is looked up.
#include "solver.h"

#include "solver_table.h"

static const FLASH SolverRow *find_row(uint16_t key) {
    static const FLASH SolverRow LEFT_OUT = {.best = PLACES_ALL, .outcome = OUTCOME_DRAW};
    const FLASH SolverRow *first = SOLVER_TABLE;
    for (uint8_t count = sizeof SOLVER_TABLE / sizeof *SOLVER_TABLE; count > 0; count /= 2) {
        const FLASH SolverRow *middle = first + count / 2;
        const uint16_t middle_key = middle->key;
        if (middle_key == key) {
            return middle;
        }
        if (middle_key < key) {
            first = middle + 1;
            count--;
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

static Outcome for_other_side(Outcome outcome) {
    return OUTCOME_WIN - outcome;
}

Outcome solver_outcome(Position position) {
    if (position_completing(position.mine) & position_free(position)) {
        return OUTCOME_WIN;
    }
    // Follows the forced blocks. After one, the other side has no win left to take.
    bool sides_swapped = false;
    Places threats;
    while ((threats = position_completing(position.theirs) & position_free(position)) != 0) {
        if (threats & (threats - 1)) {
            return sides_swapped ? OUTCOME_WIN : OUTCOME_LOSS;
        }
        position = position_after(position, threats);
        sides_swapped = !sides_swapped;
    }
    const Outcome outcome = (Outcome)find_row(position_canonical(position).key)->outcome;
    return sides_swapped ? for_other_side(outcome) : outcome;
}
