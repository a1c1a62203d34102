// A used Uno with a real bootloader, for the page's tests to flash:  bridge SKETCH [old-nano]
// Each line of input is "BAUD RESET MILLISECONDS KEY=HEX": it sets the far end's speed, resets the
// chip if RESET is 1, holds that key or with "-" none, sends those bytes and runs for so long. Each
// is answered by a line of hex.
#include <simavr/sim_hex.h>

#include "../../sim/image.h"
#include "../image/rig.h"
#include "bootloader.h"

// At the wrong speed, neither side gets anything that it can use.
static void print_byte(void *uart, uint8_t byte) {
    printf("%02x", uart_speeds_agree(uart) ? byte : byte | 0xF0);
}

static void run(Uno *uno, uint64_t cycles) {
    for (const uint64_t end = uno_cycle(uno) + cycles; uno_cycle(uno) < end;) {
        if (!uart_speeds_agree(&uno->uart)) {
            uart_drop_backlog(&uno->uart);
        }
        // A bootloader leaves by the watchdog, and a blank chip runs on into the bootloader again.
        if (!uno_run(uno, CYCLES_PER_MS / 20) && uno->chip.fault == FAULT_CRASH) {
            uno_reset(uno);
        }
        uno->chip.fault = FAULT_NONE;
    }
}

int main(int argc, char **argv) {
    Uno *uno = rig_uno();
    bootloader_install(uno, argc > 2 ? BOOTLOADER_OLD_NANO : BOOTLOADER_OPTIBOOT);
    if (image_load(argv[1], uno->chip.avr->flash, CHIP_FLASH_SIZE)) {
        return EXIT_FAILURE;
    }
    uno_reset(uno);
    uno->uart.on_output = print_byte;
    uno->uart.listener = &uno->uart;
    for (char line[4096]; fgets(line, sizeof line, stdin);) {
        char *rest = line;
        uno->uart.baud = (uint32_t)strtoul(rest, &rest, 10);
        if (strtoul(rest, &rest, 10) == 1) {
            uart_drop_backlog(&uno->uart);
            uno_reset(uno);
        }
        const uint64_t milliseconds = strtoul(rest, &rest, 10);
        rest[strcspn(rest, "\n")] = '\0';
        circuit_set_keys(&uno->circuit, circuit_key(rest[1]));
        uint8_t bytes[sizeof line / 2];
        const int count = read_hex_string(rest + strlen(" -="), bytes, sizeof bytes);
        for (int index = 0; index < count && uart_speeds_agree(&uno->uart); index++) {
            uart_send(&uno->uart, bytes[index]);
        }
        run(uno, milliseconds * CYCLES_PER_MS);
        putchar('\n');
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
