// Reads a real board's state, and changes its settings.
#include "settings.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "line.h"

#define ENQ "\x05"
#define RS "\x1e"

enum { ANSWER_MS = 3000 };

static const char *text_of(const json_t *state, const char *name) {
    const char *text = json_string_value(json_object_get(state, name));
    return text ? text : "";
}

BoardState settings_ask(void) {
    line_send(ENQ);
    line_read(RS, LINE_MOST_BYTES, ANSWER_MS);
    json_t *json = json_loads(line_read("\n", LINE_MOST_BYTES, ANSWER_MS), 0, NULL);
    BoardState state = {.has_unfinished_game = json_is_true(json_object_get(json, "resume"))};
    snprintf(state.version, sizeof state.version, "%s", text_of(json, "version"));
    snprintf(state.set_lines, sizeof state.set_lines,
             "set level %s\nset rules %s\nset first %s\nset leds %s\n", text_of(json, "level"),
             text_of(json, "rules"), text_of(json, "first"), text_of(json, "leds"));
    json_decref(json);
    return state;
}

void settings_type(const char *lines) {
    while (*lines) {
        char line[64];
        const int length = (int)strcspn(lines, "\n") + 1;
        snprintf(line, sizeof line, "%.*s", length, lines);
        line_send(line);
        settings_ask(); // which is answered once the line has been
        lines += length;
    }
}
