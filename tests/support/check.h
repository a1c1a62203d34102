// cmocka, and a few assertions about text.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define FOR_EACH(item, array)                                                                      \
    for (__typeof__ (&(array)[0])(item) = (array); (item) < (array) + COUNT(array); (item)++)

// Defines a test and enters it in the list that main.c runs, so that none can be forgotten.
#define TEST(name)                                                                                 \
    static void name(void **cmocka_state);                                                         \
    __attribute__((constructor)) static void enter_##name(void) {                                  \
        enter_test((struct CMUnitTest)cmocka_unit_test(name));                                     \
    }                                                                                              \
    static void name(void **cmocka_state __attribute__((unused)))
void enter_test(struct CMUnitTest test);

size_t count_in(const char *text, const char *part);
bool ends_with(const char *text, const char *end);

#define assert_contains(text, part) check_text(text, part, CONTAINS, __FILE__, __LINE__)
#define assert_lacks(text, part) check_text(text, part, LACKS, __FILE__, __LINE__)
#define assert_ends_with(text, end) check_text(text, end, ENDS_WITH, __FILE__, __LINE__)
typedef enum { CONTAINS, LACKS, ENDS_WITH } TextCheck;
void check_text(const char *text, const char *part, TextCheck check, const char *file, int line);

// These return one of a few buffers that are used in turn.
__attribute__((format(printf, 1, 2))) const char *formatted(const char *format, ...);
const char *repeated(const char *part, size_t times);
// Returns the size; the contents are followed by '\0'.
size_t read_file(const char *path, void *contents, size_t capacity);

// 0 to limit - 1, the same on every run and every machine.
uint32_t random_below(uint32_t limit);
