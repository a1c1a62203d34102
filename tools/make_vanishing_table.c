// Solves the game with vanishing marks and prints firmware/core/vanishing_table.h.
#include <assert.h>
#include <stdio.h>

#include "../firmware/core/recent_moves.h"

enum { KEYS_IN_GROUP = 010000, SHORTEST = 3, LONGEST = SHORTEST + 15, ROWS_ON_A_LINE = 6 };

typedef struct {
    bool is_reached;
    RecentMoves recent;
    uint8_t length; // plays to the end: odd if the mover wins, 0 if nobody does
} Node;

static Node nodes[RECENT_GROUP_COUNT][KEYS_IN_GROUP];
static Node *reached[RECENT_GROUP_COUNT * KEYS_IN_GROUP];
static size_t reached_count;

static Node *node_after(const RecentMoves *recent, Places place) {
    RecentMoves next;
    recent_after(&next, recent, place);
    const RecentKey key = recent_key(&next);
    Node *node = &nodes[key.group][key.rest];
    if (!node->is_reached) {
        *node = (Node){.is_reached = true, .recent = next};
        reached[reached_count++] = node;
    }
    return node;
}

static void reach_from(const RecentMoves *recent) {
    for (Places rest = recent->free ^ recent_winning(recent); rest;
         rest = position_without_lowest(rest)) {
        node_after(recent, position_lowest(rest));
    }
}

// Whether the game ends after so many plays, given all positions in which it ends sooner.
static bool has_length(const RecentMoves *recent, uint8_t length) {
    if (length == 1) {
        return recent_winning(recent);
    }
    bool one_leaves_a_loss = false;
    bool all_leave_a_win = true;
    for (Places rest = recent->free; rest; rest = position_without_lowest(rest)) {
        const uint8_t left = node_after(recent, position_lowest(rest))->length;
        one_leaves_a_loss |= left == length - 1;
        all_leave_a_win &= left % 2 == 1;
    }
    return length % 2 ? one_leaves_a_loss : all_leave_a_win;
}

static void solve(void) {
    reach_from(&(RecentMoves){.free = PLACES_ALL});
    for (size_t index = 0; index < reached_count; index++) {
        reach_from(&reached[index]->recent);
    }
    bool found_any = true;
    for (uint8_t length = 1; found_any; length++) {
        found_any = false;
        for (size_t index = 0; index < reached_count; index++) {
            if (reached[index]->length == 0 && has_length(&reached[index]->recent, length)) {
                reached[index]->length = length;
                found_any = true;
            }
        }
    }
}

// The chip sees a win at once and follows forced blocks by itself. What it cannot find is a draw.
static bool belongs_in_table(const Node *node) {
    return node->length >= SHORTEST && recent_safe(&node->recent) == node->recent.free;
}

// Returns how many rows it has.
static uint16_t print_group(size_t group) {
    uint16_t count = 0;
    for (uint16_t key = 0; key < KEYS_IN_GROUP; key++) {
        const Node *node = &nodes[group][key];
        if (belongs_in_table(node)) {
            assert(node->length <= LONGEST);
            if (count == 0) {
                printf("\n    // group %zu", group);
            }
            printf("%sROW(0%04o, %2d),", count % ROWS_ON_A_LINE ? " " : "\n    ", key,
                   node->length);
            count++;
        }
    }
    return count;
}

int main(void) {
    solve();
    printf(
        "// The won and lost positions with vanishing marks in which no move is forced, by key.\n"
        "// Written by `make table`.\n"
        "#pragma once\n\n"
        "#include \"flash.h\"\n"
        "#include \"recent_moves.h\"\n\n"
        "enum { VANISHING_SHORTEST = %d };\n\n"
        "typedef struct {\n"
        "    uint16_t key : 12;\n"
        "    uint16_t past_shortest : 4;\n"
        "} VanishingRow;\n\n"
        "// clang-format off\n"
        "#define ROW(key, length) {key, (length) - VANISHING_SHORTEST}\n\n"
        "static const FLASH VanishingRow VANISHING_TABLE[] = {",
        SHORTEST);
    uint16_t starts[RECENT_GROUP_COUNT + 1] = {0};
    for (size_t group = 0; group < RECENT_GROUP_COUNT; group++) {
        starts[group + 1] = (uint16_t)(starts[group] + print_group(group));
    }
    printf("\n};\n\n"
           "// Where each group's rows begin, and where the last group's end.\n"
           "static const FLASH uint16_t VANISHING_GROUPS[RECENT_GROUP_COUNT + 1] = {");
    for (size_t group = 0; group <= RECENT_GROUP_COUNT; group++) {
        printf("%s %4d,", group % 10 ? "" : "\n   ", starts[group]);
    }
    puts("\n};");
    return 0;
}
