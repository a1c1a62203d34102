// Plays one script on a real board and on the virtual Uno, and compares:  prove PORT IMAGE
#include <ctype.h>
#include <err.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../firmware/version.h"
#include "../../sim/uno.h"
#include "line.h"
#include "script.h"
#include "settings.h"

#define TITLE "\r\nTic-Tac-Toe "
#define CHOOSE "Choose: "
#define DEFAULTS "set level easy\nset rules classic\nset first you\nset leds two\n"
#define DISCARD "discard\n"

enum { BOOT_MS = 6000, ANSWER_MS = 4000, QUOTED_BYTES = 60 };

static Uno uno;
static const char *port;
static char expected[LINE_MOST_BYTES + 1];
static size_t expected_size, bytes_compared;
static char verdict[512];
static volatile sig_atomic_t is_interrupted;

static void on_signal(int number) {
    (void)number;
    is_interrupted = true;
}

// A closed terminal and `kill` too end the run in good order.
static void catch_signals(void) {
    static const int SIGNALS[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                  SIGPIPE, SIGUSR1, SIGUSR2, SIGALRM};
    for (size_t index = 0; index < sizeof SIGNALS / sizeof *SIGNALS; index++) {
        signal(SIGNALS[index], on_signal);
    }
}

static void keep_byte(void *listener, uint8_t byte) {
    (void)listener;
    if (expected_size < LINE_MOST_BYTES) {
        expected[expected_size++] = (char)byte;
    }
}

static void run_virtual(const char *input) {
    expected_size = 0;
    for (; *input; input++) {
        uart_send(&uno.uart, (uint8_t)*input);
    }
    uno_run_until_idle(&uno);
    expected[expected_size] = '\0';
}

// A board that has just reset may send a stray byte before its menu.
static const char *reset_real(void) {
    line_reset(port);
    const char *text = line_read(CHOOSE, LINE_MOST_BYTES, BOOT_MS);
    return strstr(text, TITLE) ? strstr(text, TITLE) : text;
}

static int quoted_size(const char *text) {
    const size_t size = strcspn(text, "\r\n");
    return size < QUOTED_BYTES ? (int)size : QUOTED_BYTES;
}

static bool is_as_expected(const char *input, const char *got) {
    size_t line_start = 0;
    for (size_t index = 0; got[index] || expected[index]; index++) {
        if (got[index] != expected[index]) {
            snprintf(
                verdict, sizeof verdict,
                "FAIL: after \"%.*s\" the board sent \"%.*s\" where the virtual Uno sent \"%.*s\".",
                quoted_size(input), input, quoted_size(got + line_start), got + line_start,
                quoted_size(expected + line_start), expected + line_start);
            return false;
        }
        line_start = got[index] == '\n' ? index + 1 : line_start;
    }
    bytes_compared += expected_size;
    return true;
}

static bool both_answer_alike(const char *input) {
    if (input == SCRIPT_RESET) {
        uno_reset(&uno);
        run_virtual("");
        return is_as_expected("a reset", reset_real());
    }
    run_virtual(input);
    line_send(input);
    return is_as_expected(input, line_read(NULL, expected_size, ANSWER_MS));
}

// Ends the program unless the board holds this very version.
static BoardState meet_the_board(void) {
    if (!line_reset(port)) {
        err(EXIT_FAILURE, "%s cannot be opened as a serial port", port);
    }
    const char *greeting = line_read(CHOOSE, LINE_MOST_BYTES, BOOT_MS);
    if (*greeting == '\0') {
        errx(EXIT_FAILURE, "%s is silent. Is it the Uno's port, and has 'make flash' been run?",
             port);
    }
    if (!strstr(greeting, TITLE)) {
        errx(EXIT_FAILURE, "%s holds another sketch: run 'make flash' first.", port);
    }
    const BoardState state = settings_ask();
    if (strcmp(state.version, VERSION) != 0) {
        errx(EXIT_FAILURE, "%s holds version %s, and this is " VERSION ": run 'make flash' first.",
             port, *state.version ? state.version : "1.2.0 or older");
    }
    return state;
}

static void ask_to_replace_the_game(void) {
    fputs("The board holds an unfinished game, which this test replaces. Go on? [y/N] ", stderr);
    char answer[64];
    if (!fgets(answer, sizeof answer, stdin) || tolower(answer[strspn(answer, " \t")]) != 'y') {
        errx(EXIT_FAILURE, "nothing was changed.");
    }
}

// Whatever has gone wrong before, a reset brings the menu.
static bool put_back(const BoardState *owners) {
    if (!strstr(reset_real(), CHOOSE)) {
        return false;
    }
    settings_type(owners->set_lines);
    settings_type(DISCARD);
    reset_real();
    const BoardState now = settings_ask();
    return !now.has_unfinished_game && strcmp(now.set_lines, owners->set_lines) == 0;
}

static bool play_script(void) {
    settings_type(DISCARD DEFAULTS);
    uno.uart.on_output = keep_byte;
    run_virtual("");
    bool is_alike = true;
    for (size_t step = 0; step < sizeof SCRIPT / sizeof *SCRIPT && is_alike && !is_interrupted;
         step++) {
        is_alike = both_answer_alike(SCRIPT[step]);
    }
    if (is_interrupted) {
        snprintf(verdict, sizeof verdict, "Interrupted.");
    } else if (line_is_lost()) {
        snprintf(verdict, sizeof verdict, "FAIL: the port was lost.");
    } else if (is_alike) {
        snprintf(verdict, sizeof verdict,
                 "PASS: the board and the virtual Uno sent the same %zu bytes.", bytes_compared);
    }
    return is_alike && !is_interrupted;
}

int main(int argc, char **argv) {
    if (argc != 3 || uno_open(&uno, argv[2])) {
        errx(EXIT_FAILURE, "give a PORT and an IMAGE");
    }
    port = argv[1];
    const BoardState owners = meet_the_board();
    if (owners.has_unfinished_game) {
        ask_to_replace_the_game();
    }
    catch_signals();
    const bool has_passed = play_script();
    if (!put_back(&owners)) {
        printf(
            "%s\nThe board could not be put back as it was. To do that, type these lines at its menu:\n%s" DISCARD,
            has_passed ? "FAIL: it played rightly, and then stopped answering." : verdict,
            owners.set_lines);
        return EXIT_FAILURE;
    }
    puts(verdict);
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
