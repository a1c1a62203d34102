// Offers the board's serial line as a pseudo-terminal.
#include "port.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <stdlib.h>
#include <unistd.h>

// As on a real line, what nobody listens to is lost.
static void on_output(void *listener, uint8_t byte) {
    const Port *port = listener;
    if (port_is_in_use(port)) {
        const ssize_t ignored = write(port->master, &byte, 1);
        (void)ignored;
    }
}

bool port_open(Port *port, Uno *uno) {
    struct termios raw = {.c_cflag = CREAD | CLOCAL};
    cfmakeraw(&raw);
    cfsetspeed(&raw, B9600);
    int slave;
    if (openpty(&port->master, &slave, NULL, &raw, NULL) != 0) {
        return false;
    }
    close(slave); // so that the master sees a hang-up whenever nobody else has it open
    fcntl(port->master, F_SETFL, O_NONBLOCK);
    port->path = ptsname(port->master);
    port->uno = uno;
    uno->uart.on_output = on_output;
    uno->uart.listener = port;
    return true;
}

void port_close(const Port *port) {
    port->uno->uart.on_output = NULL;
    close(port->master);
}

bool port_is_in_use(const Port *port) {
    struct pollfd master = {.fd = port->master, .events = POLLIN};
    poll(&master, 1, 0);
    return (master.revents & POLLIN) || !(master.revents & POLLHUP);
}

bool port_pass_on(const Port *port, int wait_ms) {
    uint8_t bytes[256];
    // A sender that is far ahead has to wait, as it would for a real port.
    const bool may_read = port_is_in_use(port) && port->uno->uart.backlog_count < sizeof bytes;
    struct pollfd master = {.fd = may_read ? port->master : -1, .events = POLLIN};
    const ssize_t count =
        poll(&master, 1, wait_ms) > 0 ? read(port->master, bytes, sizeof bytes) : 0;
    for (ssize_t index = 0; index < count; index++) {
        uart_send(&port->uno->uart, bytes[index]);
    }
    return count > 0;
}
