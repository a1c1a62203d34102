// Runs the board in real time as a handheld: the keyboard presses its keys.
#include <curses.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "live.h"
#include "modes.h"
#include "panel_view.h"

enum { DRAW_MS = 25, SERIAL_KEPT = 4096, KEYS_AHEAD = 64 };
#define HOLD_CYCLES (70 * CYCLES_PER_MS)

static char serial[SERIAL_KEPT];
static size_t serial_size;

// A terminal tells of presses but not of releases, so each is held for a while, then the next.
static struct {
    uint16_t waiting[KEYS_AHEAD];
    size_t count;
    uint64_t busy_until;
} finger;

static void keep_serial(void *listener, uint8_t byte) {
    (void)listener;
    if (serial_size == SERIAL_KEPT) {
        memmove(serial, serial + 1, --serial_size);
    }
    serial[serial_size++] = (char)byte;
}

static void move_finger(Uno *uno) {
    if (uno_cycle(uno) < finger.busy_until || (!uno->circuit.keys_down && finger.count == 0)) {
        return;
    }
    finger.busy_until = uno_cycle(uno) + HOLD_CYCLES;
    if (uno->circuit.keys_down) {
        circuit_set_keys(&uno->circuit, 0);
    } else {
        circuit_set_keys(&uno->circuit, finger.waiting[0]);
        memmove(finger.waiting, finger.waiting + 1, --finger.count * sizeof *finger.waiting);
    }
}

// False when the user has had enough.
static bool read_keyboard(void) {
    for (int typed; (typed = getch()) != ERR;) {
        if (typed == 'q' || typed == 'Q' || typed == CTRL_C || typed == CTRL_D) {
            return false;
        }
        const uint16_t key = typed <= CHAR_MAX ? circuit_key((char)typed) : 0;
        if (key && finger.count < KEYS_AHEAD) {
            finger.waiting[finger.count++] = key;
        } else if (key) {
            beep();
        }
    }
    return true;
}

const char *run_panel(Uno *uno) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return "--panel needs a terminal";
    }
    if (!panel_view_open()) {
        return "--panel does not know this kind of terminal; check TERM";
    }
    nodelay(stdscr, true);
    uno->uart.on_output = keep_serial;
    while (live_keep_time(uno) && read_keyboard() && !live_told_to_stop()) {
        panel_view_draw(
            &(PanelView){.leds = circuit_read_meter(&uno->circuit),
                         .keys_down = uno->circuit.keys_down,
                         .lamp = circuit_level(&uno->circuit, CIRCUIT_LAMP) == LEVEL_HIGH,
                         .serial = serial,
                         .serial_size = serial_size});
        move_finger(uno);
        napms(DRAW_MS);
    }
    live_wind_down(uno);
    panel_view_close();
    return NULL;
}
