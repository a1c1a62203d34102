// Runs the board in real time as a handheld: the keyboard presses its keys.
#include <ctype.h>
#include <curses.h>
#include <string.h>
#include <unistd.h>

#include "keyboard.h"
#include "live.h"
#include "modes.h"
#include "panel_view.h"

enum { DRAW_MS = 25, TONE_SHOWN_MS = 200, NOTICE_SHOWN_MS = 5000 };
enum { SERIAL_KEPT = 4096, KEYS_AHEAD = 64 };
#define HOLD_CYCLES (70 * CYCLES_PER_MS)

static char serial[SERIAL_KEPT];
static size_t serial_size;
static uint64_t notice_ends_ms; // the notice that typing does not work here

// A terminal tells of presses but not of releases, so each is held for a while, then the next.
static struct {
    uint16_t waiting[KEYS_AHEAD];
    size_t count;
    uint64_t busy_until;
} presses;

static void keep_serial(void *listener, uint8_t byte) {
    (void)listener;
    if (serial_size == SERIAL_KEPT) {
        memmove(serial, serial + 1, --serial_size);
    }
    serial[serial_size++] = (char)byte;
}

static void press_next_key(Uno *uno) {
    if (uno_cycle(uno) < presses.busy_until || (!uno->circuit.keys_down && presses.count == 0)) {
        return;
    }
    presses.busy_until = uno_cycle(uno) + HOLD_CYCLES;
    if (uno->circuit.keys_down) {
        circuit_set_keys(&uno->circuit, 0);
    } else {
        circuit_set_keys(&uno->circuit, presses.waiting[0]);
        memmove(presses.waiting, presses.waiting + 1, --presses.count * sizeof *presses.waiting);
    }
}

static bool is_pressing(const Uno *uno) {
    return presses.count > 0 || uno->circuit.keys_down;
}

// False at Ctrl-C.
static bool read_keyboard(uint64_t now_ms) {
    static Keyboard keyboard;
    for (int byte; (byte = getch()) != ERR;) {
        const char typed =
            (char)(byte == KEY_RESIZE ? '\0' : keyboard_take(&keyboard, (uint8_t)byte, now_ms));
        if (typed == CTRL_C) {
            return false;
        }
        const uint16_t key = circuit_key(typed);
        if (typed == 'q' || typed == 'Q' || typed == CTRL_D || live_input_has_ended()) {
            live_end_input();
        } else if (key && presses.count < KEYS_AHEAD) {
            presses.waiting[presses.count++] = key;
        } else if (key) {
            beep();
        } else if (isgraph((unsigned char)typed)) {
            notice_ends_ms = now_ms + NOTICE_SHOWN_MS;
        }
    }
    return true;
}

static void draw(Uno *uno, uint64_t now_ms) {
    static PanelView view = {.serial = serial};
    static uint64_t heard_ms;
    const uint32_t tone = circuit_tone(&uno->circuit);
    if (tone) {
        heard_ms = now_ms;
    }
    if (tone || now_ms - heard_ms > TONE_SHOWN_MS) {
        view.tone_hz = tone;
    }
    const LedMeter leds = circuit_read_meter(&uno->circuit);
    if (leds.cycles > 0) { // else a debugger has halted the chip, and the last picture stays
        view.leds = leds;
    }
    view.keys_down = uno->circuit.keys_down;
    view.lamp = !tone && circuit_level(&uno->circuit, CIRCUIT_LAMP) == LEVEL_HIGH;
    view.was_typed_at = now_ms < notice_ends_ms;
    view.serial_size = serial_size;
    panel_view_draw(&view);
}

const char *run_panel(Uno *uno) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return "--panel needs a terminal";
    }
    if (!panel_view_open(stdout)) {
        return "--panel cannot draw on this kind of terminal; check TERM";
    }
    nodelay(stdscr, true);
    uno->uart.on_output = keep_serial;
    for (uint64_t now_ms = 0; live_keep_time(uno) && read_keyboard(now_ms) && live_may_go_on() &&
                              !live_has_taken_all_input(uno, is_pressing(uno));
         now_ms += DRAW_MS) {
        if (live_was_continued()) {
            reset_prog_mode();
            clearok(curscr, true);
        }
        draw(uno, now_ms);
        press_next_key(uno);
        napms(DRAW_MS);
    }
    live_wind_down(uno);
    panel_view_close();
    return NULL;
}
