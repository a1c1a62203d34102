// A board whose port is as `screen` leaves it: opening resets nothing, and only DTR's edge does.
#include "dtr_board.h"

#include <poll.h>
#include <unistd.h>

#include "../../sim/program/port.h"
#include "../image/rig.h"
#include "../support/shell.h"

enum { BOOTLOADER_US = 500000 };

static Port port;

// An old menu comes first, and the bootloader is deaf.
static void reset_by_dtr(void) {
    static const char OLD_MENU[] = "\r\nTic-Tac-Toe 0.0.1\r\n" CHOOSE;
    assert_int_equal(write(port.master, OLD_MENU, strlen(OLD_MENU)), strlen(OLD_MENU));
    usleep(BOOTLOADER_US);
    assert_false(port_pass_on(&port, 0));
    uno_reset(rig_uno());
}

Terminal dtr_board_run(const char *command) {
    new_board();
    assert_true(port_open(&port, rig_uno()));
    setenv("PORT", port.path, 1);
    const Terminal client = terminal_start(
        formatted("env DTR_EDGE=$T/edge LD_PRELOAD=$PWD/build/native/mock_dtr.so %s", command));
    unsetenv("PORT");
    while (poll(&(struct pollfd){client.master, POLLIN, 0}, 1, 0) == 0) {
        port_was_opened(&port);
        if (unlink(shell_scratch("edge")) == 0) {
            reset_by_dtr();
        }
        port_pass_on(&port, 1);
        run_cycles(rig_uno(), 10 * CYCLES_PER_MS);
    }
    return client;
}

void dtr_board_close(void) {
    port_close(&port);
}
