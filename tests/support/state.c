// Asks the board for its state, and reads the answer with a strict JSON parser.
#include "state.h"

#include <jansson.h>

#include "talk.h"

enum { LONGEST_ANSWER = 400 };

static json_t *answer;

// The wiring test names an LED every second, asked or not.
static const char *without_led_names(const char *text) {
    if (!strstr(text, "\"prompt\":\"wiring\"")) {
        return text;
    }
    const char *start = strstr(text, RS);
    return formatted("%.*s", (int)strcspn(start, "\n") + 1, start);
}

void state_ask(void) {
    const char *text = without_led_names(send_text(ENQ));
    json_error_t error;
    json_decref(answer);
    answer = json_loads(text + (*text != '\0'), JSON_REJECT_DUPLICATES, &error);
    if (*text != *RS || !answer || count_in(text, "\n") != 1 || !ends_with(text, "}\n")) {
        fail_msg("expected RS and a line of JSON, but got \"%s\" (%s)", text, error.text);
    }
    assert_in_range(strlen(text) + strlen("\r"), 0, LONGEST_ANSWER);
}

const char *state_field(const char *path) {
    const json_t *field = answer;
    for (size_t length = 0; *path; path += length + (path[length] == '.')) {
        length = strcspn(path, ".");
        field = json_object_get(field, formatted("%.*s", (int)length, path));
    }
    char text[LONGEST_ANSWER];
    const size_t size = json_dumpb(field, text, sizeof text, JSON_ENCODE_ANY | JSON_COMPACT);
    return formatted("%.*s", (int)size, text);
}

const char *state_word(const char *path) {
    const char *field = state_field(path);
    return *field == '"' ? formatted("%.*s", (int)strlen(field) - 2, field + 1) : field;
}
