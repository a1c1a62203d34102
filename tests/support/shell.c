// Runs shell commands as a user would, with $T as a scratch folder and no input.
#include "shell.h"

#include <sys/wait.h>

#include "check.h"

char shell_output[1 << 18], shell_errors[1 << 16];

static char folder[32]; // empty until it is first needed

void shell_remove_scratch(void) {
    if (*folder && system("rm -rf \"$T\"") != 0) {
        abort();
    }
    *folder = '\0';
}

const char *shell_scratch(const char *name) {
    if (!*folder) {
        snprintf(folder, sizeof folder, "build/scratch-XXXXXX");
        assert_non_null(mkdtemp(folder));
        setenv("T", folder, true);
    }
    return formatted("%s/%s", folder, name);
}

// For a program that is no test, such as the bench.
__attribute__((destructor)) static void remove_at_exit(void) {
    shell_remove_scratch();
}

int shell_run(const char *command) {
    const char *output = shell_scratch("out");
    const char *errors = shell_scratch("err");
    const int status = system(formatted("(%s) </dev/null >%s 2>%s", command, output, errors));
    read_file(output, shell_output, sizeof shell_output);
    read_file(errors, shell_errors, sizeof shell_errors);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

void expect_success(const char *command) {
    const int status = shell_run(command);
    assert_string_equal(shell_errors, "");
    assert_int_equal(status, 0);
}

void expect_refusal(int status, const char *command, const char *reason) {
    assert_int_equal(shell_run(command), status);
    assert_contains(shell_errors, reason);
    assert_int_equal(count_in(shell_errors, "\n") - count_in(shell_errors, "make: ***"), 1);
}

void expect_silent_end(const char *command) {
    expect_refusal(0, command, "silent for 2.5 simulated seconds; --seconds N");
}
