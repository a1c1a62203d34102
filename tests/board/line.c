// The serial line to a real board. Once the port is lost, nothing is sent and nothing comes.
#include "line.h"

#include <fcntl.h>
#include <poll.h>
#include <stdint.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "../../hal/baud.h"

// The last is long enough for old text to leave a USB chip, and too short for a bootloader to end.
enum { SAVE_MS = 400, DTR_LOW_MS = 250, AFTER_RESET_MS = 150 };

static int port = -1;

static int64_t now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000 + time.tv_nsec / 1000000;
}

// A signal does not cut it short.
static void pause_for(int milliseconds) {
    for (const int64_t end = now_ms() + milliseconds; now_ms() < end;) {
        poll(NULL, 0, 10);
    }
}

static void close_port(void) {
    close(port);
    port = -1;
}

// Opening the port is not enough: it moves DTR only if the last program left HUPCL set.
static void pulse_dtr(void) {
    const int lines = TIOCM_DTR | TIOCM_RTS;
    if (ioctl(port, TIOCMBIC, &lines) != 0) {
        return; // `uno-sim --pty` has no DTR, and was reset by the opening
    }
    pause_for(DTR_LOW_MS);
    ioctl(port, TIOCMBIS, &lines);
    pause_for(AFTER_RESET_MS);
    tcflush(port, TCIFLUSH);
}

bool line_reset(const char *path) {
    if (port >= 0) {
        pause_for(SAVE_MS);
        close_port();
        pause_for(DTR_LOW_MS);
    }
    struct termios modes = {.c_cflag = CREAD | CLOCAL | HUPCL};
    cfmakeraw(&modes);
    cfsetspeed(&modes, SERIAL_BAUD);
    port = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK);
    if (port < 0) {
        return false;
    }
    if (tcsetattr(port, TCSAFLUSH, &modes) != 0) {
        close_port();
        return false;
    }
    pulse_dtr();
    return true;
}

bool line_is_lost(void) {
    return port < 0;
}

void line_send(const char *text) {
    if (port >= 0 && write(port, text, strlen(text)) < 0) {
        close_port();
    }
}

const char *line_read(const char *end, size_t most_bytes, int patience_ms) {
    static char text[LINE_MOST_BYTES + 1];
    const int64_t deadline = now_ms() + patience_ms;
    size_t size = 0;
    text[0] = '\0';
    while (port >= 0 && size < most_bytes && now_ms() < deadline && !(end && strstr(text, end))) {
        if (poll(&(struct pollfd){port, POLLIN, 0}, 1, 50) != 1) {
            continue;
        }
        if (read(port, &text[size], 1) != 1) {
            close_port();
            break;
        }
        if (text[size] == '\0') {
            text[size] = '?'; // or it would end the string
        }
        text[++size] = '\0';
    }
    return text;
}
