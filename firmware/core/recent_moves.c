// A position under the vanishing rules: the last six moves, which are the marks on the board.
#include "recent_moves.h"

// For the key, places are numbered from 1 round the rim.
enum { NO_PLACE = 0, RIM_PLACES = 8, CENTRE = 9 };

void recent_of(RecentMoves *recent, const uint8_t *cells, uint8_t count) {
    *recent = (RecentMoves){.free = PLACES_ALL};
    for (uint8_t age = 0; age < RECENT_COUNT && age < count; age++) {
        recent->marks[age] = position_place_of(cells[count - 1 - age]);
        recent->free ^= recent->marks[age];
    }
}

void recent_after(RecentMoves *next, const RecentMoves *recent, Places place) {
    next->free = (recent->free ^ place) | recent->marks[MY_OLDEST];
    next->marks[MY_OLDEST] = recent->marks[THEIR_OLDEST];
    next->marks[THEIR_OLDEST] = recent->marks[MY_MIDDLE];
    next->marks[MY_MIDDLE] = recent->marks[THEIR_MIDDLE];
    next->marks[THEIR_MIDDLE] = recent->marks[MY_NEWEST];
    next->marks[MY_NEWEST] = recent->marks[THEIR_NEWEST];
    next->marks[THEIR_NEWEST] = place;
}

// The oldest mark goes as the new one comes, so only the two others can be part of a line.
Places recent_winning(const RecentMoves *recent) {
    return position_completing(recent->marks[MY_NEWEST] | recent->marks[MY_MIDDLE]) & recent->free;
}

Places recent_safe(const RecentMoves *recent) {
    const Places threat =
        position_completing(recent->marks[THEIR_NEWEST] | recent->marks[THEIR_MIDDLE]);
    if (threat & recent->marks[MY_OLDEST]) {
        return 0; // that mark is about to make way for them
    }
    return threat & recent->free ? threat : recent->free;
}

// Of the eight views, this is the one in which the newest mark on the rim has number 1 or 2, and
// the newest mark that is off the axis through it lies on the clockwise side.
static void number_in_canonical_view(const RecentMoves *recent, uint8_t numbers[RECENT_COUNT]) {
    enum { UNKNOWN, AS_IT_LIES, MIRRORED } view = UNKNOWN;
    uint8_t anchor = RIM_PLACES; // where the newest mark on the rim lies, once it is found
    for (uint8_t age = 0; age < RECENT_COUNT; age++) {
        const Places place = recent->marks[age];
        if (place == PLACES_NONE || place == PLACES_CENTRE) {
            numbers[age] = place == PLACES_NONE ? NO_PLACE : CENTRE;
            continue;
        }
        const uint8_t on_rim = position_number_of(place);
        if (anchor == RIM_PLACES) {
            anchor = on_rim;
        }
        uint8_t steps = (uint8_t)(RIM_PLACES + on_rim - anchor) % RIM_PLACES; // clockwise
        if (view == UNKNOWN && steps != 0 && steps != RIM_PLACES / 2) {
            view = steps < RIM_PLACES / 2 ? AS_IT_LIES : MIRRORED;
        }
        if (view == MIRRORED) {
            steps = (uint8_t)(RIM_PLACES - steps);
        }
        // The anchor is turned to the first corner, or to the first edge.
        numbers[age] = (uint8_t)(1 + (uint8_t)(anchor % 2 + steps) % RIM_PLACES);
    }
}

RecentKey recent_key(const RecentMoves *recent) {
    uint8_t numbers[RECENT_COUNT];
    number_in_canonical_view(recent, numbers);
    const uint8_t first = numbers[0];
    const uint8_t second = numbers[1];
    const uint8_t kind_of_first = first == CENTRE ? 2 : (uint8_t)(first - 1); // 0 corner, 1 edge
    RecentKey key = {.group = (uint8_t)(kind_of_first * (CENTRE + 1) + second)};
    // Without the places of those two, seven are left: with "none" they fit an octal digit.
    for (uint8_t age = 2; age < RECENT_COUNT; age++) {
        uint8_t digit = numbers[age];
        if (numbers[age] > first) {
            digit--;
        }
        if (numbers[age] > second) {
            digit--;
        }
        key.rest = (uint16_t)(key.rest * 8 + digit);
    }
    return key;
}
