// A dropped press is heard and reported, and changes nothing else.
#include "../support/state.h"
#include "../support/talk.h"

enum { PRESS_MS = 50, RUN_MS = 4000, FRAME_COUNT = RUN_MS / RIG_FRAME_MS };

// What the player does, and the pitch in each frame.
static struct {
    const Press *presses;
    size_t count;
    const char *bytes;
    uint32_t next_byte_ms, ms_a_byte, now_ms;
    uint32_t hz[FRAME_COUNT];
} run;

static void act_and_listen(void) {
    hold_keys_at(run.presses, run.count, run.now_ms);
    if (*run.bytes && run.now_ms >= run.next_byte_ms) {
        rig_send((uint8_t)*run.bytes++);
        run.next_byte_ms += run.ms_a_byte;
    }
    if (run.now_ms < RUN_MS) {
        run.hz[run.now_ms / RIG_FRAME_MS] = rig_tone();
    }
    run.now_ms += RIG_FRAME_MS;
}

static const char *press_and_type(const Press *presses, size_t count, const char *bytes,
                                  uint32_t first_byte_ms, uint32_t ms_a_byte) {
    run = (__typeof__(run)){presses, count, bytes, first_byte_ms, ms_a_byte, .now_ms = 0};
    rig_run_frames(FRAME_COUNT, act_and_listen);
    return send_text("");
}

static const char *press_and_listen(const Press *presses, size_t count) {
    return press_and_type(presses, count, "", 0, 0);
}

// In one row of the keypad, so that the scan sees both in the same frame.
static const Press TWO_AT_ONCE[] = {{'3', 0, PRESS_MS}, {'A', 0, PRESS_MS}};

static uint32_t refusal_hz(void) {
    go_to(&ROUTES[AT_ROW]);
    press_and_type(NULL, 0, "33\r", 0, 0);
    return run.hz[30 / RIG_FRAME_MS];
}

static uint32_t ms_of(uint32_t hz, uint32_t from_ms, uint32_t to_ms) {
    uint32_t total_ms = 0;
    for (uint32_t ms = from_ms; ms < to_ms; ms += RIG_FRAME_MS) {
        const uint32_t heard_hz = run.hz[ms / RIG_FRAME_MS];
        total_ms += heard_hz * 100 > hz * 97 && heard_hz * 100 < hz * 103 ? RIG_FRAME_MS : 0;
    }
    return total_ms;
}

// The refusal is two notes of 50 ms.
#define assert_one_refusal(hz, from_ms, to_ms) assert_in_range(ms_of(hz, from_ms, to_ms), 85, 115)

TEST(each_dropped_press_sounds_the_refusal_at_every_prompt) {
    static const char *const MORE_WAYS[] = {"9", BEAT_EASY};
    const uint32_t hz = refusal_hz();
    for (size_t way = 0; way < ROUTE_COUNT + COUNT(MORE_WAYS); way++) {
        new_board();
        type(way < ROUTE_COUNT ? ROUTES[way].lines : MORE_WAYS[way - ROUTE_COUNT]);
        pass_ms(2000);
        Press presses[7] = {TWO_AT_ONCE[0], TWO_AT_ONCE[1]};
        for (size_t index = 2; index < COUNT(presses); index++) {
            const uint32_t down_ms = presses[index - 1].down_ms + 5 * (45 + random_below(55));
            presses[index] = (Press){RIG_KEY_LABELS[random_below(16)], down_ms, down_ms + PRESS_MS};
        }
        assert_int_equal(count_in(press_and_listen(presses, COUNT(presses)), LOST), 1);
        for (size_t index = 1; index < COUNT(presses); index++) {
            assert_one_refusal(hz, presses[index].down_ms, presses[index].down_ms + 220);
        }
        assert_int_equal(ms_of(hz, presses[COUNT(presses) - 1].down_ms + 220, RUN_MS), 0);
    }
}

TEST(a_dropped_press_sounds_while_a_key_waits_for_a_line) {
    static const Press ROLL[] = {{'5', 100, 200}, {'6', 150, 250}};
    const uint32_t hz = refusal_hz();
    go_to(&ROUTES[AT_ROW]);
    press_and_type(ROLL, COUNT(ROLL), "              0 0\r", 0, 50);
    assert_one_refusal(hz, 150, 350);
    assert_string_equal(shown_board(), "X...O....");
}

TEST(the_computers_reply_does_not_cut_the_refusal_off) {
    const uint32_t hz = refusal_hz();
    for (uint32_t ms = 350; ms <= 550; ms += 40) {
        const Press presses[] = {{'5', 0, PRESS_MS}, {'3', ms, ms + 50}, {'A', ms, ms + 50}};
        go_to(&ROUTES[AT_MOVE]);
        press_and_listen(presses, COUNT(presses));
        assert_one_refusal(hz, ms, ms + 220);
    }
}

TEST(a_result_stays_lit_and_its_tune_ends_as_ever) {
    static const Press GRAZE[] = {{'2', 0, 100}, {'A', 80, 130}};
    uint32_t last_note_hz = 0;
    for (size_t count = 1; count <= COUNT(GRAZE); count++) {
        new_board();
        type("seed 1\n2\nx\n11\n13");
        assert_int_equal(count_in(press_and_listen(GRAZE, count), LOST), count - 1);
        last_note_hz = count == 1 ? run.hz[900 / RIG_FRAME_MS] : last_note_hz;
        assert_int_equal(ms_of(last_note_hz, 800, 1000), 200);
        assert_string_equal(press("5"), "");
        assert_contains(press("5"), "[5] Medium");
    }
}

// The last frame with a sound.
static uint32_t end_of_sound_ms(void) {
    uint32_t frame = FRAME_COUNT - 1;
    while (frame > 0 && run.hz[frame] == 0) {
        frame--;
    }
    return frame * RIG_FRAME_MS;
}

TEST(a_tune_runs_on_under_the_refusal_and_ends_on_time) {
    static const Press WIN_AND_SLIP[] = {{'3', 0, PRESS_MS}, {'3', 300, 350}, {'A', 300, 350}};
    const uint32_t hz = refusal_hz();
    new_board();
    type("1\n0 0 1 0 0 1 1 1");
    press_and_listen(WIN_AND_SLIP, 1);
    const uint32_t undisturbed_ms = end_of_sound_ms();
    new_board();
    type("1\n0 0 1 0 0 1 1 1");
    press_and_listen(WIN_AND_SLIP, COUNT(WIN_AND_SLIP));
    assert_one_refusal(hz, 300, 520);
    assert_in_range(end_of_sound_ms(), undisturbed_ms - 10, undisturbed_ms + 10);
}

TEST(a_loss_leaves_a_waiting_row_a_hint_and_a_test_light) {
    go_to(&ROUTES[AT_COLUMN]);
    assert_string_equal(press_and_listen(TWO_AT_ONCE, 2), "\n" LOST COLUMN);
    assert_string_equal(last_board(type("2")), ".....X...");
    type("hint");
    press_and_listen(TWO_AT_ONCE, 2);
    state_ask();
    assert_string_equal(state_word("refused"), "lost");
    assert_string_not_equal(state_field("game.hint"), "");
    type("led o9");
    press_and_listen(TWO_AT_ONCE, 2);
    assert_int_equal(rig_sample_leds().lit, 1 << 17);
}

TEST(a_half_typed_line_is_shown_again_after_the_report) {
    go_to(&ROUTES[AT_ROW]);
    send_text("2 \xf0");
    assert_string_equal(press_and_listen(TWO_AT_ONCE, 2), "\n" LOST X_TO_MOVE "2 *");
    assert_string_equal(last_board(type("\b1")), ".......X.");
    send_text(repeated("1", 70));
    assert_ends_with(press_and_listen(TWO_AT_ONCE, 2), formatted(": %s", repeated("1", 64)));
}

TEST(whatever_is_typed_around_a_loss_is_played_as_typed) {
    static const Press ROLL[] = {{'5', 0, 60}, {'6', 40, 100}};
    static const char *const TYPED[] = {"0 2\r1 0\r", "0\r2\r1\r0\r", "02\r10\r", "0 2 1 0\r"};
    for (uint32_t round = 0; round < rig_rounds_of(80); round++) {
        go_to(&ROUTES[AT_ROW]);
        const char *text = press_and_type(ROLL, COUNT(ROLL), TYPED[round % COUNT(TYPED)],
                                          50 + random_below(600), 1 + random_below(350));
        assert_int_equal(count_in(text, LOST), 1);
        assert_string_equal(last_board(text), "..OXX....");
    }
}
