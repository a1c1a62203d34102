// Replays runs that were recorded from released images. A failure is a released line that changed.
// A file is the typed lines with '|' between them, a line of keys, and all that the board sent.
#include <glob.h>
#include <jansson.h>

#include "../support/talk.h"

enum { RUN_SIZE = 32768 };

#define TITLE "Tic-Tac-Toe 1."
#define COMMANDS "Commands: "
#define SETTINGS "You can set "
#define DIGITS "0123456789"

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// With its line feed, unless it is a prompt.
static const char *first_line(const char *text) {
    const size_t length = strcspn(text, "\n");
    return formatted("%.*s", (int)length + (text[length] == '\n'), text);
}

// Two lists, with commas between their items.
static bool has_old_items_in_order(const char *list, const char *old) {
    for (; *list && *old; list += strspn(list, ",. \n")) {
        const size_t length = strcspn(list, ",.\n");
        if (strcspn(old, ",.\n") == length && strncmp(list, old, length) == 0) {
            old += length + strspn(old + length, ",. \n");
        }
        list += length;
    }
    return *old == '\0';
}

// A pin may be moved. test_wiring.c holds these names to the pins that are in use.
static bool differs_only_in_pin_numbers(const char *line, const char *old) {
    for (bool is_past_name = false; *line && *line == *old;) {
        is_past_name = is_past_name || *line == ':';
        line += 1 + (is_past_name ? strspn(line + 1, DIGITS) : 0);
        old += 1 + (is_past_name ? strspn(old + 1, DIGITS) : 0);
    }
    return *line == *old;
}

// A state may gain fields, and has another version.
static bool has_old_fields(const char *line, const char *old) {
    json_t *now = json_loads(line, 0, NULL);
    json_t *then = json_loads(old, 0, NULL);
    json_object_del(then, "version");
    json_t *overwritten = json_deep_copy(now);
    const bool has_them =
        json_object_update_recursive(overwritten, then) == 0 && json_equal(overwritten, now);
    json_decref(overwritten);
    json_decref(then);
    json_decref(now);
    return has_them;
}

static bool stands_for(const char *line, const char *old) {
    if (starts_with(old, "{")) {
        return has_old_fields(line, old);
    }
    static const char *const LISTS[] = {COMMANDS, SETTINGS};
    FOR_EACH(start, LISTS) {
        if (starts_with(line, *start) && starts_with(old, *start)) {
            return has_old_items_in_order(line + strlen(*start), old + strlen(*start));
        }
    }
    if (starts_with(line, "LED ")) {
        return differs_only_in_pin_numbers(line, old);
    }
    return starts_with(line, old) || (starts_with(line, TITLE) && starts_with(old, TITLE));
}

// A menu and a help may gain lines that the release never sent. Nothing else may differ.
// Returns what is still to come of the recording, or NULL if the reply departs from it.
static const char *follow(const char *recording, const char *to_come, const char *reply) {
    bool may_grow = starts_with(reply, "help\n");
    while (*reply) {
        const char *line = first_line(reply);
        const char *old = first_line(to_come);
        reply += strlen(line);
        may_grow = may_grow || starts_with(line, TITLE);
        if (!ends_with(line, "\n")) { // in the recording, the next echo follows this prompt
            return starts_with(to_come, line) ? to_come + strlen(line) : NULL;
        }
        if (ends_with(old, "\n") && stands_for(line, old)) {
            to_come += strlen(old);
        } else if (!may_grow || strstr(recording, line)) {
            return NULL;
        }
    }
    return to_come;
}

static const char *expect_next(const char *recording, const char *to_come, const char *reply) {
    const char *rest = follow(recording, to_come, reply);
    if (!rest) {
        fail_msg("the board sent\n%s\nwhere the release sent\n%.*s", reply, (int)strlen(reply),
                 to_come);
    }
    return rest;
}

static void replay(const char *path) {
    static char run[RUN_SIZE];
    read_file(path, run, sizeof run);
    char *recording = run;
    char *lines = strsep(&recording, "\n");
    const char *keys = strsep(&recording, "\n");
    const char *to_come = expect_next(recording, recording, new_board());
    while (lines) {
        to_come = expect_next(recording, to_come, type(strsep(&lines, "|")));
    }
    for (; *keys; keys++) {
        to_come = expect_next(recording, to_come, press((char[]){*keys, '\0'}));
    }
    assert_string_equal(to_come, "");
}

TEST(released_runs_get_the_same_answers) {
    static glob_t files; // so that a failure is not reported as a leak too
    assert_int_equal(glob("tests/released/*-run-*.txt", 0, NULL, &files), 0);
    for (size_t index = 0; index < files.gl_pathc; index++) {
        replay(files.gl_pathv[index]);
    }
    globfree(&files);
}

TEST(only_a_longer_list_or_another_pin_passes_for_a_released_line) {
    static const char MENU[] = TITLE "0\n1 Play\n2 Test\n> ";
    static const char STATE[] = "{\"version\":\"1\",\"a\":1,\"game\":{\"b\":2}}\n> ";
    static const char HELP[] = "help\n" COMMANDS "undo, menu\n> ";
    static const struct {
        const char *old, *new;
        bool passes;
    } CASES[] = {
        {MENU, TITLE "7\n1 Play\nm Mute\n2 Test\nn New\n> ", true},
        {MENU, TITLE "0\n1 Play!\n2 Test\n> ", false},
        {MENU, TITLE "0\n1 Play\n> ", false},
        {MENU, TITLE "0\n1 Play\n1 Play\n2 Test\n> ", false},
        {MENU, "Hello\n" TITLE "0\n1 Play\n2 Test\n> ", false},
        {MENU, TITLE "0\n1 Play\n2 Test\n? ", false},
        {HELP, "help\nMore\n" COMMANDS "undo, version, menu, led\n> ", true},
        {HELP, "help\n" COMMANDS "undone, menu\n> ", false},
        {HELP, "help\n" COMMANDS "undo\n> ", false},
        {STATE, "{\"version\":\"2\",\"a\":1,\"game\":{\"new\":0,\"b\":2}}\n> ", true},
        {STATE, "{\"version\":\"1\",\"a\":1,\"game\":{\"b\":3}}\n> ", false},
        {STATE, "{\"version\":\"1\",\"game\":{\"b\":2}}\n> ", false},
        {SETTINGS "a b|c, d e|f.\n> ", SETTINGS "a b|c, d e|f, g h|i.\n> ", true},
        {SETTINGS "a b|c, d e|f.\n> ", SETTINGS "a b|c, d e.\n> ", false},
        {"LED X5: A1 D11\n> ", "LED X5: A3 D7\n> ", true},
        {"LED X5: A1 D11\n> ", "LED X6: A1 D11\n> ", false},
        {"LED X5: A1 D11\n> ", "LED X5: D11 A1\n> ", false},
        {"LED X5: A1 D11\n> ", "LED X5: A1\n> ", false},
        {"22\nTaken\n> ", "22\nTaken\nSorry\n> ", false},
    };
    FOR_EACH(one, CASES) {
        const char *rest = follow(one->old, one->old, one->new);
        assert_int_equal(rest && *rest == '\0', one->passes);
    }
}
