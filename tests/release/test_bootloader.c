// `make flash` with real avrdude, through the real Optiboot on the virtual Uno's pty.
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "../../sim/image.h"
#include "../../sim/program/port.h"
#include "../image/rig.h"
#include "../support/shell.h"
#include "bootloader.h"

enum { BLINKING_MS = 500, ANSWER_MS = 10 };

// A pty has no wire, so the speed that avrdude has set is compared here.
static bool port_is_at(const Port *port, speed_t speed) {
    struct termios modes;
    assert_int_equal(tcgetattr(port->master, &modes), 0);
    return cfgetospeed(&modes) == speed;
}

// The chip runs only while it has something to answer, so a slow machine cannot time it out.
static void upload(Uno *uno, speed_t bootloaders_speed) {
    void (*const rig_output)(void *, uint8_t) = uno->uart.on_output;
    Port port;
    assert_true(port_open(&port, uno));
    uno->uart.baud = UART_ANY_BAUD;
    uno_reset(uno); // a pty has no DTR to do it
    run_cycles(uno, BLINKING_MS * CYCLES_PER_MS);

    const pid_t make = fork();
    if (make == 0) {
        execl("/bin/sh", "sh", "-c", MAKE "flash PORT=\"$0\" >$T/log 2>&1", port.path, NULL);
        _exit(127);
    }
    int status;
    while (waitpid(make, &status, WNOHANG) == 0) {
        port_was_opened(&port); // it has been reset already
        if (!port_is_at(&port, bootloaders_speed)) {
            tcflush(port.master, TCIFLUSH); // the bootloader gets nothing that it can use
            usleep(1000);
        } else if (port_pass_on(&port, ANSWER_MS)) {
            while (uart_quiet_cycles(&uno->uart) < ANSWER_MS * CYCLES_PER_MS &&
                   uno_run(uno, CYCLES_PER_MS)) {
            }
        }
    }
    port_close(&port);
    uno->uart.on_output = rig_output;
    uno->uart.baud = SERIAL_BAUD;
    expect_success("cat $T/log");
    assert_contains(shell_output, "bytes of flash verified");
    assert_int_equal(status, 0);
}

// Optiboot starts the image by letting the watchdog reset the chip.
static const char *leave_the_bootloader(Uno *uno) {
    run_into_fault(uno, 2000 * CYCLES_PER_MS, FAULT_WATCHDOG);
    rig_run_until_idle();
    return heard();
}

TEST(what_make_flash_uploads_can_be_played) {
    Uno *uno = rig_uno();
    bootloader_install(uno, BOOTLOADER_OPTIBOOT);
    upload(uno, B115200);
    assert_lacks(shell_output, "57600");
    assert_ends_with(leave_the_bootloader(uno), MENU_END);
    assert_ends_with(type("1\n0 0 1 0 0 1 1 1"), X_TO_MOVE);

    uno_reset(uno); // as opening a serial monitor does
    assert_contains(leave_the_bootloader(uno), "Resume");
    assert_ends_with(type("3\n0 2"), "X is the winner! After 5 plays.\n" PLAY_AGAIN);
}

// An old Nano's, which a 5 V Pro Mini has too.
TEST(make_flash_finds_the_slower_bootloader_by_itself) {
    Uno *uno = rig_uno();
    bootloader_install(uno, BOOTLOADER_OLD_NANO);
    upload(uno, B57600);
    static uint8_t image[CHIP_FLASH_SIZE];
    assert_null(image_load("build/tictactoe.hex", memset(image, 0xFF, sizeof image), sizeof image));
    assert_memory_equal(uno->chip.avr->flash, image, 0x7800);
}
