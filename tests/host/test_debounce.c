// Debouncing, as rows of time, keys and expected presses, at every phase of the scan.
#include "../../firmware/io/keypad.h"
#include "../../hal/hal.h"
#include "../support/talk.h"

// From this time on these keys are down; before the next row these presses must have been counted.
// A "!" is the report of a loss.
typedef struct {
    uint16_t ms;
    const char *down, *presses;
} Row;

static const char *take_all(void) {
    static char presses[32];
    size_t count = 0;
    for (char key; (key = keypad_take()) != KEYPAD_NO_KEY;) {
        presses[count++] = key;
    }
    presses[count] = '\0';
    return presses;
}

static void play_rows(const Row *rows, size_t count, uint16_t phase_ms) {
    keypad_init();
    uint32_t now = phase_ms;
    for (const Row *row = rows; row < rows + count; row++) {
        const uint32_t until = row + 1 < rows + count ? row[1].ms : row->ms + 600U;
        rig_hold_keys(row->down);
        for (; now < until; now += HAL_FRAME_MS) {
            keypad_sample(hal_keys_down());
        }
        if (row->presses) {
            assert_string_equal(take_all(), row->presses);
        }
    }
}

#define EXPECT(...)                                                                                \
    do {                                                                                           \
        const Row rows[] = {__VA_ARGS__};                                                          \
        for (uint16_t phase = 0; phase < HAL_FRAME_MS; phase++) {                                  \
            play_rows(rows, COUNT(rows), phase);                                                   \
        }                                                                                          \
    } while (0)

// clang-format off
TEST(a_press_counts_once_however_long) {
    EXPECT({    0, "",  ""},
           {  100, "5", "5"},
           {  140, "",  ""},
           {  180, "5", "5"},
           {65400, "",  ""});
}

TEST(a_glitch_is_no_press) {
    EXPECT({  0, "",  ""},
           {100, "5", ""},
           {102, "",  ""},
           {150, "5", "5"},
           {200, "",  ""}, // nor is a gap in a press a release
           {202, "5", ""});
}

TEST(the_slowest_chatter_is_still_one_press) {
    EXPECT({  0, "",  ""},
           {100, "5", "5"},
           {200, "",  ""},
           {208, "5", ""},
           {215, "",  ""},
           {300, "5", NULL},
           {307, "",  NULL},
           {315, "5", NULL},
           {340, "",  "5"});
}

TEST(a_key_down_at_reset_is_no_press) {
    EXPECT({   0, "1", ""},
           {1000, "",  ""},
           {1050, "1", "1"});
    EXPECT({   0, "",   ""}, // it bounces, and is not alone
           {   8, "12", ""},
           {1000, "",   ""});
}

TEST(a_glitch_beside_a_press_is_no_loss) {
    EXPECT({  0, "",   ""},
           {100, "5",  NULL},
           {105, "56", NULL},
           {107, "5",  "5"},
           {150, "56", ""},
           {152, "5",  ""},
           {200, "",   ""},
           {210, "6",  ""},
           {212, "",   ""});
}

TEST(after_two_keys_nothing_counts_until_a_pause) {
    EXPECT({   0, "",     ""},
           { 100, "1",    "1"},
           { 150, "12",   ""},
           { 200, "1245", ""},
           { 250, "24",   ""},
           { 300, "4",    ""},
           {1000, "",     ""},
           {1490, "#",    ""},
           {1540, "",     "!"},
           {2100, "79",   ""},
           {2150, "9",    ""},
           {2200, "",     "!"},
           {2750, "#",    "#"});
}

TEST(a_key_that_follows_another_too_closely_is_lost) {
    EXPECT({  0, "",  ""},
           {100, "9", "9"},
           {150, "",  ""},
           {175, "8", "8"},
           {225, "",  ""},
           {244, "1", ""},
           {300, "",  "!"});
}

TEST(a_key_beside_one_that_was_down_at_reset_is_lost) {
    EXPECT({  0, "1",  ""},
           {100, "15", ""},
           {200, "",   "!"});
}
// clang-format on

static uint32_t now_ms;

static void hold(uint16_t keys, uint32_t milliseconds, bool chatters) {
    for (; milliseconds > 0; milliseconds--) {
        now_ms++;
        if (now_ms % HAL_FRAME_MS == 0) {
            keypad_sample(chatters && random_below(2) ? 0 : keys);
        }
    }
}

TEST(random_chatter_never_loses_or_doubles_a_press) {
    keypad_init();
    for (uint32_t round = 0; round < 20000; round++) {
        const uint8_t key = (uint8_t)random_below(16);
        const uint16_t keys = (uint16_t)(1U << key);
        hold(0, 30 + random_below(50), false);
        hold(keys, 15, true);
        hold(keys, 11 + random_below(300), false);
        hold(keys, 15, true);
        assert_int_equal(keypad_take(), RIG_KEY_LABELS[key]);
        assert_int_equal(keypad_take(), KEYPAD_NO_KEY);
    }
}

enum { CHATTER_MS = 15 };

static uint16_t level_of(Press press, uint32_t ms) {
    const bool chatters = ms < press.down_ms + CHATTER_MS || ms >= press.up_ms - CHATTER_MS;
    const bool is_down = ms >= press.down_ms && ms < press.up_ms && !(chatters && random_below(2));
    return (uint16_t)(is_down << keypad_position(press.label));
}

static const char *press_with_chatter(Press first, Press second) {
    for (uint32_t ms = 0; ms < first.up_ms + second.up_ms + 600; ms++) {
        hold(level_of(first, ms) | level_of(second, ms), 1, false);
    }
    return take_all();
}

TEST(of_any_two_presses_each_is_played_or_a_loss_is_reported) {
    keypad_init();
    hold(0, 50, false);
    for (uint32_t round = 0; round < 5000; round++) {
        const uint32_t key = random_below(16);
        const uint32_t down_ms = random_below(150);
        const Press first = {RIG_KEY_LABELS[key], 0, 40 + random_below(60)};
        const Press second = {RIG_KEY_LABELS[(key + 1 + random_below(15)) % 16], down_ms,
                              down_ms + 40 + random_below(60)};
        const char *taken = press_with_chatter(first, second);
        if (down_ms >= first.up_ms + 25 || !ends_with(taken, "!")) {
            assert_string_equal(taken, formatted("%c%c", first.label, second.label));
        } else if (down_ms >= CHATTER_MS + 2 * HAL_FRAME_MS) { // until then, either may be first
            assert_string_equal(taken, formatted("%c!", first.label));
        }
    }
}

static void tap(const char *labels) {
    for (; *labels; labels++) {
        hold((uint16_t)(1U << keypad_position(*labels)), 50, false);
        hold(0, 200, false);
    }
}

TEST(sixteen_presses_are_kept_in_order_and_a_loss_lasts_until_a_pause) {
    keypad_init();
    hold(0, 50, false);
    tap("D1*19876543210#A");
    hold(0, 600, false);
    assert_string_equal(take_all(), "D1*19876543210#A");

    tap("D1*19876543210#ABC");
    assert_int_equal(keypad_take(), 'D');
    tap("5"); // there is room again, but it comes after the gap
    assert_string_equal(take_all(), "1*19876543210#A");
    tap("55555");
    hold(0, 290, false);
    assert_false(keypad_is_waiting());
    hold(0, 20, false);
    assert_string_equal(take_all(), formatted("%c", KEYPAD_LOST));
    tap("7");
    assert_string_equal(take_all(), "7");
}
