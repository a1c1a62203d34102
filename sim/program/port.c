// Offers the board's serial line as a pseudo-terminal.
#include "port.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <unistd.h>

static void drop_unread_output(const Port *port) {
    struct termios modes;
    tcflush(port->master, TCOFLUSH);
    tcgetattr(port->master, &modes);
    tcsetattr(port->master, TCSAFLUSH, &modes); // from the master, this empties the client's side
}

static void take_event(Port *port, uint32_t kind) {
    if (kind & IN_MODIFY) {
        port->has_unread = true;
    } else if ((kind & IN_OPEN) && port->client_count++ == 0) {
        port->was_opened = true;
        uart_drop_backlog(&port->uno->uart);
        if (port->has_unread) {
            tcflush(port->master, TCIFLUSH);
            port->has_unread = false;
        }
    } else if ((kind & IN_CLOSE) && port->client_count > 0) {
        port->client_count--;
        if (port->client_count == 0) {
            drop_unread_output(port);
        }
    }
}

static void take_events(Port *port) {
    _Alignas(struct inotify_event) char events[4096];
    for (ssize_t size; (size = read(port->events, events, sizeof events)) > 0;) {
        for (const char *next = events; next < events + size;) {
            const struct inotify_event *event = (const struct inotify_event *)next;
            if (event->wd == port->watch) {
                take_event(port, event->mask);
            }
            next += sizeof *event + event->len;
        }
    }
}

// As on a real line, what nobody listens to is lost. So is what the board sends before its reset.
static void on_output(void *listener, uint8_t byte) {
    Port *port = listener;
    take_events(port);
    if (port->client_count > 0 && !port->was_opened) {
        const ssize_t ignored = write(port->master, &byte, 1);
        (void)ignored;
    }
}

bool port_open(Port *port, Uno *uno) {
    struct termios raw = {.c_cflag = CREAD | CLOCAL};
    cfmakeraw(&raw);
    cfsetspeed(&raw, B9600);
    int slave;
    *port = (Port){.uno = uno, .events = inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    if (openpty(&port->master, &slave, NULL, &raw, NULL) != 0) {
        return false;
    }
    close(slave);
    fcntl(port->master, F_SETFL, O_NONBLOCK);
    port->path = ptsname(port->master);
    uno->uart.on_output = on_output;
    uno->uart.listener = port;
    port->watch = inotify_add_watch(port->events, port->path, IN_OPEN | IN_MODIFY | IN_CLOSE);
    // inotify reports two like events in a row as one. The folder's own come between them.
    return port->watch >= 0 && inotify_add_watch(port->events, "/dev/pts", IN_OPEN | IN_CLOSE) >= 0;
}

void port_close(const Port *port) {
    port->uno->uart.on_output = NULL;
    close(port->events);
    close(port->master);
}

bool port_was_opened(Port *port) {
    take_events(port);
    const bool was_opened = port->was_opened;
    port->was_opened = false;
    return was_opened;
}

bool port_pass_on(Port *port, int wait_ms) {
    uint8_t bytes[256];
    // A sender that is far ahead has to wait, as it would for a real port.
    const bool has_room = port->uno->uart.backlog_count < sizeof bytes;
    if (!port->has_unread || !has_room) {
        poll(&(struct pollfd){.fd = port->events, .events = POLLIN}, 1, wait_ms);
    }
    take_events(port);
    if (!has_room || port->was_opened) {
        return false;
    }
    const ssize_t count = read(port->master, bytes, sizeof bytes);
    port->has_unread = count > 0;
    for (ssize_t index = 0; index < count; index++) {
        uart_send(&port->uno->uart, bytes[index]);
    }
    return count > 0;
}
