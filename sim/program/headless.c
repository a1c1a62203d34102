// Plays a script as fast as the host can, sending each line when the board waits for it.
#include <err.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "live.h"
#include "modes.h"

enum { PIECE_SIZE = 64 };
enum { LONGEST_LINE = 65536, ENQ = 0x05, CTRL_U = 0x15, DELETE = 0x7F };
static const char NOT_THROUGH[] =
    "--seconds ran out before the script or the keys were through; each line and key waits for the image to pause";
static const char RECEIVER_OFF[] =
    "the script was not sent, since the image did not turn its serial receiver on (Serial.begin)";
#define UTF_8_MARK "\xEF\xBB\xBF"

typedef struct {
    uint8_t bytes[LONGEST_LINE + 2]; // with room for CR LF
    size_t size;
    bool is_open; // the script has sent text since its last line end
} Line;

static int peeked = EOF; // read, but not yet taken

// False if neither a byte nor the script's end has come in this time.
static bool peek_within(int milliseconds) {
    if (peeked != EOF) {
        return true;
    }
    if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) != 1) {
        return false;
    }
    peeked = getchar();
    return true;
}

// Simulated time stands still while this waits for the script, so every run is the same.
static int peek_byte(Uno *uno) {
    while (!peek_within(LIVE_SLICE_MS) && !live_told_to_stop()) {
        if (uno->attend) {
            uno->attend(uno);
        }
    }
    return peeked;
}

static int take_byte(Uno *uno) {
    const int byte = peek_byte(uno);
    peeked = EOF;
    return byte;
}

static bool settle(Uno *uno) {
    return uno_run_until_idle(uno) && live_may_go_on();
}

// It waits only a moment, since a program whose lines end in CR is waiting for the answer.
static bool lf_follows(void) {
    return peek_within(LIVE_SLICE_MS) && peeked == '\n';
}

// Reads up to a line end, or up to an ENQ, whose sender waits for the answer. A last line gets the
// line end that it lacks. False if the line is too long.
static bool read_line(Uno *uno, Line *line) {
    line->size = 0;
    for (int byte; (byte = take_byte(uno)) != EOF;) {
        const bool is_line_end = byte == '\n' || byte == '\r';
        if (line->size >= LONGEST_LINE && !is_line_end) {
            return false;
        }
        line->bytes[line->size++] = (uint8_t)byte;
        if (byte == ENQ) {
            return true;
        }
        line->is_open = !is_line_end;
        if (byte == '\n' || (byte == '\r' && !lf_follows())) {
            return true;
        }
    }
    if (line->is_open) {
        line->bytes[line->size++] = '\n';
        line->is_open = false;
    }
    return true;
}

static bool starts_with(const Line *line, const char *start) {
    return line->size >= strlen(start) && memcmp(line->bytes, start, strlen(start)) == 0;
}

static bool wait_for_receiver(Uno *uno) {
    const uint64_t gives_up_at = uno_gives_up_at(uno);
    while (!uart_receiver_is_on(&uno->uart)) {
        if (uno_cycle(uno) >= gives_up_at || !settle(uno)) {
            return false;
        }
    }
    return true;
}

// The echo of erasing is longer than the line itself, and the game's queue would overflow behind
// it. So after each piece of such a line, the echo may catch up. Any other line has no gap at all.
static bool has_erasing(const uint8_t *bytes, size_t size) {
    return memchr(bytes, '\b', size) || memchr(bytes, DELETE, size) || memchr(bytes, CTRL_U, size);
}

// What is left when the run stops stays on the serial line.
static bool send_line(Uno *uno, const uint8_t *bytes, size_t size) {
    const bool waits_for_echo = has_erasing(bytes, size);
    bool going = true;
    for (size_t sent = 0; sent < size; sent++) {
        if (sent > 0 && sent % PIECE_SIZE == 0) {
            going = going && uno_run_until_sent(uno, waits_for_echo) && live_may_go_on();
        }
        uart_send(&uno->uart, bytes[sent]);
    }
    if (bytes[size - 1] == ENQ) { // the line goes on after the answer
        return going && uno_run_until_pause(uno) && live_may_go_on();
    }
    return going && settle(uno);
}

// Returns NULL, or why the script is refused.
static const char *play_script(Uno *uno) {
    static Line line;
    for (bool is_first = true; read_line(uno, &line); is_first = false) {
        if (is_first && (starts_with(&line, "\xFF\xFE") || starts_with(&line, "\xFE\xFF"))) {
            return "the script is in UTF-16; save it as UTF-8 or ASCII";
        }
        const size_t skipped = is_first && starts_with(&line, UTF_8_MARK) ? strlen(UTF_8_MARK) : 0;
        const bool is_only_a_mark = skipped > 0 && line.size == skipped + 1 && feof(stdin);
        if (line.size == 0 || is_only_a_mark || ferror(stdin) || live_told_to_stop()) {
            return NULL;
        }
        if (!wait_for_receiver(uno)) {
            return uart_receiver_is_on(&uno->uart) ? NOT_THROUGH : RECEIVER_OFF;
        }
        if (!send_line(uno, line.bytes + skipped, line.size - skipped)) {
            return NULL;
        }
    }
    return "the script has a line of over 65536 bytes; is it the right file?";
}

// It waits only a while, since the far end of a pipe may be waiting for an answer.
static bool script_has_ended(void) {
    enum { PATIENCE_MS = 1000 };
    return isatty(STDIN_FILENO) || feof(stdin) || (peek_within(PATIENCE_MS) && peeked == EOF);
}

enum { SLICE_MS = 100 };

static void use_up_the_time(Uno *uno) {
    while (uno_run(uno, SLICE_MS * CYCLES_PER_MS) && live_may_go_on()) {
    }
}

// An image that waits for input was quiet only briefly so far, and may be in the middle of a tune.
static void run_to_the_end(Uno *uno) {
    const uint64_t end = uno_cycle(uno) + (uno->waits_for_input ? UNO_LONG_QUIET_CYCLES : 0);
    while (uno_cycle(uno) < end) {
        if (!uno_run_watching(uno, SLICE_MS * CYCLES_PER_MS) || !live_may_go_on()) {
            return;
        }
    }
    const double seconds = (double)UNO_LONG_QUIET_CYCLES / (double)CHIP_HZ;
    if (!uno_was_quiet_for(uno, UNO_LONG_QUIET_CYCLES)) {
        warnx(
            "the run ended %g simulated seconds after its input, though the image was still at work; --seconds N runs it for longer",
            seconds);
    } else if (!uno->waits_for_input) {
        warnx("the run ended because the image was silent for %g simulated seconds; "
              "--seconds N runs it for longer",
              seconds);
    }
}

const char *run_headless(Uno *uno, const char *keys) {
    live_print_what_is_sent(uno);
    setvbuf(stdin, NULL, _IONBF, 0); // so that poll knows whether a byte waits
    bool going = settle(uno);
    if (going && !isatty(STDIN_FILENO)) {
        const char *refusal = play_script(uno);
        if (refusal) {
            return live_told_to_stop() ? "interrupted" : refusal;
        }
        going = !ferror(stdin) && live_may_go_on() && settle(uno); // it may have ended in an ENQ
    }
    bool was_pressed = true;
    for (; going && *keys; keys++) {
        was_pressed = uno_press(uno, circuit_key(*keys));
        going = was_pressed && settle(uno);
    }
    if (going && uno->ends_at != UNO_NO_END) {
        use_up_the_time(uno);
    } else if (going) {
        run_to_the_end(uno);
    }
    if (uno->chip.fault == FAULT_HALTED && *keys == '\0' && script_has_ended()) {
        live_end_input();
    }
    if (live_told_to_stop()) {
        return "interrupted";
    }
    if (uno_cycle(uno) >= uno->ends_at) {
        const bool has_ended = script_has_ended();
        if (uno->uart.to_chip.busy || !was_pressed || *keys != '\0' || peeked != EOF) {
            return NOT_THROUGH;
        }
        if (!has_ended) {
            return "--seconds ran out, and standard input is still open; for no input, add </dev/null";
        }
    }
    return ferror(stdin) ? "cannot read standard input" : NULL;
}
