// Runs a program's tests: all, or those whose names match the argument, such as '*undo*'.
#include "check.h"
#include "shell.h"

static struct CMUnitTest tests[64];
static size_t test_count;

static int clean_up(void **cmocka_state) {
    (void)cmocka_state;
    shell_remove_scratch();
    return 0;
}

void enter_test(struct CMUnitTest test) {
    assert_true(test_count < COUNT(tests));
    test.teardown_func = clean_up;
    tests[test_count++] = test;
}

int main(int argc, char **argv) {
    if (argc > 1) {
        cmocka_set_test_filter(argv[1]);
    }
    return _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL);
}
