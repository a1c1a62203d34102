// Runs a shell command in a terminal of its own, and talks to it or to any other port.
#include "terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utmp.h>

#include "../support/check.h"
#include "../support/shell.h"

Terminal terminal_start(const char *command) {
    Terminal terminal;
    shell_scratch("");
    assert_int_equal(openpty(&terminal.master, &terminal.slave, NULL, NULL,
                             &(struct winsize){.ws_row = 24, .ws_col = 80}),
                     0);
    fcntl(terminal.master, F_SETFD, FD_CLOEXEC); // so that closing it here hangs the terminal up
    terminal.pid = fork();
    if (terminal.pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL); // so that a failed test leaves nothing running
        close(terminal.master);
        login_tty(terminal.slave);
        setenv("TERM", "xterm", true);
        execl("/bin/sh", "sh", "-c", formatted("exec %s", command), NULL);
        _exit(127);
    }
    return terminal;
}

void terminal_expect_end(const Terminal *terminal, int status) {
    int found;
    for (int waited_ms = 0; waitpid(terminal->pid, &found, WNOHANG) == 0; waited_ms += 10) {
        char ignored[4096];
        assert_true(waited_ms < TERMINAL_PATIENCE_MS);
        if (poll(&(struct pollfd){terminal->master, POLLIN, 0}, 1, 10) == 1) {
            assert_true(read(terminal->master, ignored, sizeof ignored) > 0);
        }
    }
    assert_int_equal(found, W_EXITCODE(status, 0));
    struct termios modes;
    assert_int_equal(tcgetattr(terminal->slave, &modes), 0);
    assert_int_equal(modes.c_lflag & (ICANON | ECHO), ICANON | ECHO);
    close(terminal->master);
    close(terminal->slave);
}

void terminal_interrupt(const Terminal *terminal) {
    kill(terminal->pid, SIGINT);
    terminal_expect_end(terminal, 0);
}

void terminal_resize(const Terminal *terminal, uint16_t rows, uint16_t columns) {
    assert_int_equal(
        ioctl(terminal->master, TIOCSWINSZ, &(struct winsize){.ws_row = rows, .ws_col = columns}),
        0);
}

const char *terminal_redraw_until(const Terminal *terminal, uint16_t rows, uint16_t columns,
                                  const char *text) {
    static char seen[1 << 16];
    seen[0] = '\0';
    for (uint16_t tries = 0; !strstr(seen, text); tries++) {
        assert_true(tries < TERMINAL_PATIENCE_MS / 100);
        terminal_resize(terminal, rows, (uint16_t)(columns + tries % 2));
        size_t length = 0;
        for (uint8_t reads = 0; reads < 10; reads++) {
            usleep(10000);
            if (poll(&(struct pollfd){terminal->master, POLLIN, 0}, 1, 0) == 1) {
                length += (size_t)read(terminal->master, seen + length, 4096);
            }
        }
        seen[length] = '\0';
    }
    return seen;
}

const char *terminal_pty_path(const Terminal *terminal) {
    static char path[64];
    assert_int_equal(sscanf(read_until(terminal->master, "\n"), "%63s", path), 1);
    return path;
}

int open_port(const char *path) {
    const int port = open(path, O_RDWR | O_NOCTTY);
    assert_true(port >= 0);
    return port;
}

const char *read_until(int port, const char *awaited) {
    static char seen[1 << 18];
    const time_t deadline = time(NULL) + TERMINAL_PATIENCE_MS / 1000;
    size_t length = 0;
    for (seen[0] = '\0'; !ends_with(seen, awaited); seen[++length] = '\0') {
        if (time(NULL) > deadline ||
            poll(&(struct pollfd){port, POLLIN, 0}, 1, TERMINAL_PATIENCE_MS) != 1) {
            assert_ends_with(seen, awaited);
        }
        assert_int_equal(read(port, seen + length, 1), 1);
        assert_true(length < sizeof seen - 2);
    }
    return seen;
}

const char *say(int port, const char *text, const char *awaited) {
    assert_int_equal(write(port, text, strlen(text)), strlen(text));
    return read_until(port, awaited);
}
