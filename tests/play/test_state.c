// The command `state` and the byte ENQ. test_walk.c holds their fields against a model of the game.
#include "../../firmware/version.h"
#include "../support/reference_vanishing.h"
#include "../support/state.h"
#include "../support/stored.h"
#include "../support/talk.h"

TEST(the_state_is_the_one_in_the_manual) {
    static char manual[16384];
    read_file("docs/programs.md", manual, sizeof manual);
    new_board();
    type("seed 7\n*\n22");
    state_ask();
    assert_string_equal(state_word("version"), VERSION);
    assert_contains(manual, formatted("\"game\":%s}", state_field("game")));
}

TEST(the_command_gives_the_same_line_as_enq_and_then_the_prompt) {
    static const char *const NAMES[ROUTE_COUNT] = {"menu",   "mark",  "move", "move",
                                                   "column", "again", "again"};
    FOR_EACH(route, ROUTES) {
        go_to(route);
        state_ask();
        assert_string_equal(state_word("prompt"), NAMES[route - ROUTES]);
        const char *text = formatted("%s", type("State"));
        assert_string_equal(text, formatted("State\n%s%s", send_text(ENQ) + 1, route->prompt));
    }
}

TEST(state_alone_among_the_commands_keeps_a_waiting_row) {
    static const char *const OTHERS[] = {"hint",   "undo",   "board",        "score", "score reset",
                                         "seed 1", "led x1", "set leds two", "help",  "state x"};
    new_board();
    assert_string_equal(last_board(type("1\n0\nstate\n1")), ".X.......");
    FOR_EACH(command, OTHERS) {
        go_to(&ROUTES[AT_COLUMN]);
        assert_ends_with(type(*command), X_TO_MOVE);
    }
}

TEST(enq_is_answered_in_its_turn) {
    go_to(&ROUTES[AT_MOVE]);
    const char *text = send_text(ENQ "22\n" ENQ);
    assert_contains(text, "\"plays\":0");
    assert_contains(strstr(text, YOUR_MOVE RS), "\"plays\":2");
}

TEST(the_state_says_why_a_line_was_refused_until_the_next) {
    static const char *const CASES[][2] = {
        {"2\nx\n22\n22", "taken"},
        {"1\n1 1 1 1", "taken"},
        {"2\nx\n44", "no-cell"},
        {"1\n3 0", "no-cell"},
        {"1\na", "no-cell"},
        {"1\nundo", "no-undo"},
        {"undo", "no-undo"},
        {"3", "unknown"},
        {"2\nq", "unknown"},
        {"hint", "unknown"},
        {"board", "unknown"},
        {"seed x", "unknown"},
        {"led", "unknown"},
        {"set", "unknown"},
        {"menu 1", "unknown"},
        {"1\n3 0 1 1", ""},
        {"3\n", ""},
        {"3\nscore", ""},
    };
    FOR_EACH(one, CASES) {
        new_board();
        type(formatted("%s\nstate", (*one)[0]));
        state_ask();
        state_ask();
        assert_string_equal(state_word("refused"), (*one)[1]);
    }
    type(repeated("1", 65));
    state_ask();
    assert_string_equal(state_word("refused"), "unknown");
    press("4");
    state_ask();
    assert_string_equal(state_word("refused"), "");
    press("A");
    state_ask();
    assert_string_equal(state_word("refused"), "unknown");
}

TEST(where_input_is_lost_enq_is_lost_too) {
    new_board();
    rig_send('1' | RIG_FRAMING_ERROR);
    start_sending(ENQ);
    pass_ms(300);
    assert_lacks(send_text(""), RS);
    state_ask();
    assert_string_equal(state_word("refused"), "lost");
}

TEST(a_hint_is_in_the_state_until_the_next_line_or_key) {
    go_to(&ROUTES[AT_ROW]);
    type("0 0 0 1\nhint\nstate");
    state_ask();
    assert_string_equal(state_field("game.hint"), "{\"cell\":7,\"outcome\":\"W\"}");
    type("");
    state_ask();
    assert_string_equal(state_field("game.hint"), "");
}

TEST(the_hint_blinks_for_as_long_as_the_state_has_it) {
    static const char *const LINES[] = {"state", "", "score", "set level medium", "seed x", "A"};
    FOR_EACH(line, LINES) {
        go_to(&ROUTES[AT_MOVE]);
        const uint32_t marks = marks_of(last_board(type("22")));
        type("hint");
        **line == 'A' ? press(*line) : type(*line); // a key that enters no line
        uint32_t lit = 0;
        for (uint32_t look = 0; look < 1000 / RIG_SAMPLE_MS; look++) {
            lit |= rig_sample_leds().lit;
        }
        state_ask();
        assert_int_equal(lit != marks, line == LINES);
        assert_int_equal(*state_field("game.hint") != '\0', line == LINES);
    }
}

// What a bot can work out: the cell's outcome from `order` and `plays`, and from nothing else.
static char outcome_from_state(uint8_t cell) {
    char position[GAME_LASTING_MARKS + 1] = "";
    const char *order = state_field("game.order");
    for (size_t mark = 0; 2 * mark + 2 < strlen(order); mark++) {
        position[mark] = (char)(order[2 * mark + 1] - 1);
    }
    const uint8_t length = reference_length_with(position, cell);
    if (length == 0 || strtol(state_field("game.plays"), NULL, 10) + length > GAME_MOST_PLAYS) {
        return 'D';
    }
    return length % 2 == 1 ? 'W' : 'L';
}

static void expect_hint_from_state(void) {
    char expected[BOARD_CELLS + 1];
    char given[BOARD_CELLS + 1];
    snprintf(given, sizeof given, "%s", last_board(type("hint")));
    state_ask();
    snprintf(expected, sizeof expected, "%s", state_word("game.cells"));
    for (uint8_t cell = 0; cell < BOARD_CELLS; cell++) {
        if (expected[cell] == '.') {
            expected[cell] = outcome_from_state(cell);
        }
    }
    assert_string_equal(given, expected);
}

TEST(with_vanishing_marks_the_state_alone_gives_every_hint) {
    static const char *const SAME_CELLS[] = {"0 0 0 1 0 2 1 0 2 1 2 2", "0 0 0 1 2 1 1 0 0 2 2 2"};
    FOR_EACH(moves, SAME_CELLS) {
        new_board();
        type(formatted("0\n1\n%s", *moves));
        expect_hint_from_state();
    }
    for (uint32_t play = 0; play < 60; play++) {
        if (strstr(press(formatted("%u", 1 + random_below(9))), PLAY_AGAIN)) {
            type("y\n0 1");
        } else if (random_below(5) == 0) {
            reboot();
            type("3");
        }
        expect_hint_from_state();
    }
}

// Every field at its longest: the longest words, full tallies, a hint, and a game that can come
// back.
TEST(the_longest_answer_is_within_400_bytes) {
    uint8_t eeprom[RIG_EEPROM_SIZE] = {[VERSION_AT] = 2, [SETTINGS] = GAME_IS_HARDEST};
    memset(eeprom + MOVES, 0xFF, CHECKSUM - MOVES);
    stored_seal(eeprom, SLOT_SIZE);
    boot_with(eeprom);
    type("seed 1\n0\n1\n1 1\nmenu\n*");
    for (uint8_t move = 0; move < GAME_MEMORY / 2; move++) {
        type("hint");
        state_ask();
        press(state_field("game.hint.cell"));
    }
    type("set first computer\nhint");
    state_ask();
    assert_string_equal(state_field("game.score"), "[65535,65535,65535]");
    assert_string_equal(state_field("game.plays"), "10");
    assert_string_equal(state_field("game.replaced"), "true");
    assert_string_equal(state_word("game.next"), "computer");
    const size_t size = strlen(send_text(ENQ)) + strlen("\r");
    assert_in_range(size, 365, 400);
}

TEST(of_two_winning_lines_the_state_names_one) {
    new_board();
    type("1\n0 1 1 1 0 2 1 2 1 0 2 1 2 0 2 2 0 0");
    state_ask();
    assert_string_equal(state_field("game.line"), "[1,2,3]");
}

TEST(the_wiring_test_goes_on_through_enq_and_counts_its_keys) {
    new_board();
    press("95");
    type("\n9");
    state_ask();
    assert_string_equal(state_word("prompt"), "wiring");
    assert_string_equal(state_field("key"), "");
    assert_string_equal(state_field("presses"), "0");
    press("7");
    state_ask();
    assert_string_equal(state_word("key"), "7");
    press("#");
    state_ask();
    assert_string_equal(state_word("key"), "#");
    assert_string_equal(state_field("presses"), "2");
    assert_ends_with(press("#"), MENU_END);
}

TEST(enq_does_not_cut_a_tune_short) {
    go_to(&ROUTES[AT_AGAIN]);
    state_ask();
    assert_int_not_equal(rig_tone(), 0);
}

// In each of these pauses the longest answer has time to go out, and no time-out is reached.
enum { PAUSE_MS = 430, ANSWER_MS = 1500, SCRIPT_SIZE = 400 };

typedef struct {
    char text[16384];
    uint32_t lights[SCRIPT_SIZE][2]; // before each byte, twice, since a blink may fall on one
    uint8_t eeprom[RIG_EEPROM_SIZE];
} Run;

// Lines with editing and both line ends. A '|' and its digit stand for a key.
static const char *random_script(void) {
    static const char *const PIECES[] = {
        "1\r\n",    "2\n",      "x\r",    "*\r\n", "3\n",    "7\n",      "0\n",    "11\n",
        "12\r\n",   "21\n",     "22\r",   "2 0\n", "hint\n", "undo\r\n", "menu\n", "y\n",
        "led o5\n", "1 3\b1\n", "\x1b[A", "7\x15", "|3",     "|5",       "|8",     "|*"};
    const char *script = "";
    while (strlen(script) < 150) {
        script = formatted("%s%s", script, PIECES[random_below(COUNT(PIECES))]);
    }
    return script;
}

// Both runs take the same time, whether or not they ask in the pause before each byte.
static void play(Run *run, const char *script, bool asks) {
    memset(run, 0, sizeof *run);
    new_board();
    type("seed 5");
    char *end = run->text;
    for (size_t at = 0; script[at]; at++) {
        start_sending(asks ? ENQ : "");
        pass_ms(PAUSE_MS);
        const char *answer = heard();
        assert_int_equal(count_in(answer, RS "{") + count_in(answer, "\n"), asks ? 2 : 0);
        run->lights[at][0] = rig_sample_leds().lit;
        rig_sample_leds();
        run->lights[at][1] = rig_sample_leds().lit;
        const bool is_key = script[at] == '|';
        at += is_key;
        const char *input = formatted("%c", script[at]);
        is_key ? rig_hold_keys(input) : start_sending(input);
        pass_ms(is_key || strchr("\r\n", *input) ? ANSWER_MS : 15);
        rig_hold_keys("");
        end = stpcpy(end, heard());
    }
    memcpy(run->eeprom, rig_eeprom(), RIG_EEPROM_SIZE);
}

TEST(an_enq_at_every_byte_changes_no_other_output_light_or_saved_byte) {
    static Run plain;
    static Run asking;
    for (uint32_t round = 0; round < rig_rounds_of(6); round++) {
        char script[SCRIPT_SIZE];
        snprintf(script, sizeof script, "%s", random_script());
        play(&plain, script, false);
        play(&asking, script, true);
        assert_string_equal(asking.text, plain.text);
        assert_memory_equal(asking.eeprom, plain.eeprom, RIG_EEPROM_SIZE);
        for (size_t at = 0; script[at]; at++) {
            if (asking.lights[at][0] != plain.lights[at][0]) {
                assert_int_equal(asking.lights[at][1], plain.lights[at][1]);
            }
        }
    }
}
