// cmocka, and a few assertions about text.
#include "check.h"

enum { BUFFER_COUNT = 32, BUFFER_SIZE = 16384 };

size_t count_in(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

bool ends_with(const char *text, const char *end) {
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

void check_text(const char *text, const char *part, TextCheck check, const char *file, int line) {
    static const char *const VERBS[] = {"contain", "lack", "end with"};
    const bool found = check == ENDS_WITH ? ends_with(text, part) : strstr(text, part) != NULL;
    if (found == (check == LACKS)) {
        fprintf(stderr, "\"%s\"\nshould %s \"%s\"\n", text, VERBS[check], part);
        _fail(file, line);
    }
}

static char *next_buffer(void) {
    static char buffers[BUFFER_COUNT][BUFFER_SIZE];
    static size_t used;
    return buffers[used++ % BUFFER_COUNT];
}

const char *formatted(const char *format, ...) {
    char *text = next_buffer();
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, BUFFER_SIZE, format, arguments);
    va_end(arguments);
    assert_in_range(length, 0, BUFFER_SIZE - 1);
    return text;
}

const char *repeated(const char *part, size_t times) {
    assert_true(strlen(part) * times < BUFFER_SIZE);
    char *text = next_buffer();
    *text = '\0';
    for (char *end = text; times > 0; times--) {
        end = stpcpy(end, part);
    }
    return text;
}

size_t read_file(const char *path, void *contents, size_t capacity) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    const size_t size = fread(contents, 1, capacity, file);
    fclose(file);
    assert_true(size < capacity);
    ((char *)contents)[size] = '\0';
    return size;
}

uint32_t random_below(uint32_t limit) {
    static unsigned short state[3] = {1, 2, 3};
    return (uint32_t)(nrand48(state) >> 8) % limit;
}
