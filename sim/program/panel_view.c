// Draws the handheld and its serial text with ncurses.
#include "panel_view.h"

#include <curses.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

enum { PAIR_X = 1, PAIR_O, PAIR_ACCENT, PAIR_LAMP };

typedef struct {
    int top, left, height, width;
} Area;

typedef struct {
    Area case_box;
    Area led; // the first LED; the grid's lines lie between them
    Area key; // the first key, with the gap after it
    Area lamp, piezo;
    bool serial_is_beside;
} Layout;

static const Layout LARGE = {{0, 0, 23, 31}, {2, 2, 3, 7},   {14, 2, 2, 7},
                             {22, 22, 1, 7}, {22, 2, 1, 17}, true};
static const Layout SMALL = {{0, 0, 7, 39}, {1, 2, 1, 3},  {1, 17, 1, 5},
                             {6, 29, 1, 7}, {6, 2, 1, 17}, false};
enum { LARGE_LINES = 24, LARGE_COLUMNS = 80 };

bool panel_view_open(FILE *terminal) {
    setlocale(LC_ALL, "");
    int reason;
    if (setupterm(NULL, fileno(terminal), &reason) != OK || !cursor_address ||
        !newterm(NULL, terminal, stdin)) {
        return false;
    }
    raw();
    noecho();
    curs_set(0);
    const char *no_color = getenv("NO_COLOR");
    if (has_colors() && (!no_color || !*no_color)) {
        start_color();
        use_default_colors();
        init_pair(PAIR_X, COLOR_RED, -1);
        init_pair(PAIR_O, COLOR_GREEN, -1);
        init_pair(PAIR_ACCENT, COLOR_CYAN, -1);
        init_pair(PAIR_LAMP, COLOR_YELLOW, -1);
    }
    return true;
}

void panel_view_close(void) {
    endwin();
}

// Unlike ncurses' own, these cut off at the edge of the screen instead of wrapping round.
static void put_text(int top, int left, chtype style, const char *text) {
    for (; *text; text++) {
        mvaddch(top, left++, (unsigned char)*text | style);
    }
}

static void fill(Area area, chtype character) {
    for (int row = 0; row < area.height; row++) {
        mvhline(area.top + row, area.left, character, area.width);
    }
}

static void draw_box(Area area, const char *title) {
    const int bottom = area.top + area.height - 1;
    const int right = area.left + area.width - 1;
    const chtype style = COLOR_PAIR(PAIR_ACCENT);
    mvhline(area.top, area.left, ACS_HLINE | style, area.width);
    mvhline(bottom, area.left, ACS_HLINE | style, area.width);
    mvvline(area.top, area.left, ACS_VLINE | style, area.height);
    mvvline(area.top, right, ACS_VLINE | style, area.height);
    mvaddch(area.top, area.left, ACS_ULCORNER | style);
    mvaddch(area.top, right, ACS_URCORNER | style);
    mvaddch(bottom, area.left, ACS_LLCORNER | style);
    mvaddch(bottom, right, ACS_LRCORNER | style);
    put_text(area.top, area.left + 2, A_BOLD, title);
}

static void draw_led(Area area, const LedMeter *meter, uint8_t cell) {
    const uint64_t x_cycles = meter->lit_cycles[cell];
    const uint64_t o_cycles = meter->lit_cycles[CIRCUIT_CELLS + cell];
    const bool is_x = x_cycles > o_cycles;
    const uint64_t lit_cycles = is_x ? x_cycles : o_cycles;
    chtype centre = ACS_BULLET | A_DIM;
    if (lit_cycles > 0) {
        // Full brightness is one ninth of the time. Under half of that is shaded, with a small
        // letter.
        const bool is_bright = lit_cycles * CIRCUIT_CELLS * 2 >= meter->cycles;
        const chtype style = COLOR_PAIR(is_x ? PAIR_X : PAIR_O) | (is_bright ? A_REVERSE : A_DIM);
        fill(area, (is_bright ? ' ' : ACS_CKBOARD) | style);
        centre = (chtype)(is_bright ? "OX" : "ox")[is_x] | style;
    }
    mvaddch(area.top + area.height / 2, area.left + area.width / 2, centre);
}

static void draw_grid(Area first, const LedMeter *meter) {
    const int margin = first.height / 2; // keeps the large LEDs off the lines
    const int down = first.height + 1;
    const int across = first.width + 1 + 2 * margin;
    const int left = first.left;
    for (int line = 1; line < 3; line++) {
        mvhline(first.top + line * down - 1, left, ACS_HLINE | A_DIM, 3 * across - 1 - 2 * margin);
        mvvline(first.top, left + line * across - 1 - margin, ACS_VLINE | A_DIM, 3 * down - 1);
    }
    for (uint8_t cell = 0; cell < CIRCUIT_CELLS; cell++) {
        const Area led = {first.top + cell / 3 * down, left + cell % 3 * across, first.height,
                          first.width};
        draw_led(led, meter, cell);
        if (cell / 3 > 0 && cell % 3 > 0) {
            mvaddch(led.top - 1, led.left - 1 - margin, ACS_PLUS | A_DIM);
        }
    }
}

static void draw_keys(Area first, uint16_t keys_down) {
    for (uint8_t key = 0; key < CIRCUIT_KEY_SIDE * CIRCUIT_KEY_SIDE; key++) {
        const int column = key % CIRCUIT_KEY_SIDE;
        const char text[] = {'[', ' ', CIRCUIT_KEY_LABELS[key], ' ', ']', '\0'};
        chtype style = column == CIRCUIT_KEY_SIDE - 1 ? A_DIM : A_NORMAL;
        if (keys_down >> key & 1) {
            style = A_REVERSE | COLOR_PAIR(PAIR_LAMP);
        }
        put_text(first.top + key / CIRCUIT_KEY_SIDE * first.height,
                 first.left + column * first.width, style, text);
    }
}

static int word_length(const char *text, const char *end) {
    int length = 0;
    while (text + length < end && text[length] > ' ') {
        length++;
    }
    return length;
}

static void draw_serial(Area box, const char *text, size_t size) {
    WINDOW *window = box.height > 2 && box.width > 4
                         ? derwin(stdscr, box.height - 2, box.width - 3, box.top + 1, box.left + 2)
                         : NULL;
    if (!window) {
        return;
    }
    draw_box(box, " Serial ");
    scrollok(window, true);
    for (size_t index = 0; index < size; index++) {
        // A word that would not fit goes to the next line whole.
        const int word = text[index] == ' ' ? word_length(text + index + 1, text + size) : 0;
        if (word > 0 && getcurx(window) + 1 + word > getmaxx(window)) {
            waddch(window, '\n');
        } else if (text[index] != '\r') {
            waddch(window, (unsigned char)text[index]);
        }
    }
    delwin(window);
}

// The newest prompt says what the keys do.
static const char *footer_for(const char *serial, size_t size) {
    static const char IN_A_GAME[] = "1-9 play  0 hint  * undo  # menu  q quit";
    static const char *const HELPS[][2] = {
        {"Choose: ", "0-9 * choose from the menu  q quit"},
        {"play as X or O: ", "1 X  2 O  # menu  q quit"},
        {"your move: ", IN_A_GAME},
        {"(row, column): ", IN_A_GAME},
        {"Play again? ", "1-9 play again  # menu  q quit"},
        {"\nLED ", "any key is named  # # menu  q quit"},
    };
    for (size_t end = size; end > 0; end--) {
        for (size_t help = 0; help < sizeof HELPS / sizeof *HELPS; help++) {
            const size_t length = strlen(HELPS[help][0]);
            if (length <= end && memcmp(serial + end - length, HELPS[help][0], length) == 0) {
                return HELPS[help][1];
            }
        }
    }
    return "0-9 * # a-d press a key  q quit";
}

void panel_view_draw(const PanelView *view) {
    const Layout *layout = LINES >= LARGE_LINES && COLS >= LARGE_COLUMNS ? &LARGE : &SMALL;
    const Area box = layout->case_box;
    erase();
    draw_box(box, " Handheld ");
    draw_grid(layout->led, &view->leds);
    draw_keys(layout->key, view->keys_down);
    put_text(layout->lamp.top, layout->lamp.left,
             view->lamp ? A_REVERSE | COLOR_PAIR(PAIR_LAMP) : A_DIM, " D13 ");
    if (view->tone_hz) {
        char text[sizeof " ((( 4294967295 Hz ))) "];
        snprintf(text, sizeof text, " ((( %u Hz ))) ", (view->tone_hz + 5) / 10 * 10);
        put_text(layout->piezo.top, layout->piezo.left, A_BOLD | COLOR_PAIR(PAIR_LAMP), text);
    }
    draw_serial(layout->serial_is_beside ? (Area){0, box.width, LINES - 1, COLS - box.width}
                                         : (Area){box.height, 0, LINES - 1 - box.height, COLS},
                view->serial, view->serial_size);
    if (view->was_typed_at) {
        fill((Area){LINES - 1, 0, 1, COLS}, ' ');
        put_text(LINES - 1, 1, A_BOLD | COLOR_PAIR(PAIR_LAMP),
                 COLS >= LARGE_COLUMNS
                     ? "The panel takes only the keypad's keys. To type, use make run or tictactoe."
                     : "Keypad keys only. Type in make run.");
    } else if (LINES > box.height) {
        put_text(LINES - 1, 1, A_DIM, footer_for(view->serial, view->serial_size));
    }
    refresh();
}
