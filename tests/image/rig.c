// The test rig on the real image in the virtual Uno. Any fault there fails the test.
#include "rig.h"

#define FRAME_CYCLES (5 * CYCLES_PER_MS)

static void on_output(void *listener, uint8_t byte) {
    (void)listener;
    rig_on_output(byte);
}

const char *rig_image_path(void) {
    const char *path = getenv("IMAGE");
    return path ? path : "build/tictactoe.elf";
}

Uno *rig_uno(void) {
    static Uno uno;
    if (!uno.chip.avr) {
        assert_null(uno_open(&uno, rig_image_path()));
        uno.uart.on_output = on_output;
    }
    return &uno;
}

static void expect_no_fault(void) {
    assert_string_equal(chip_fault_text(rig_uno()->chip.fault), chip_fault_text(FAULT_NONE));
}

void rig_cycle_power(void) {
    uart_drop_backlog(&rig_uno()->uart);
    uno_cycle_power(rig_uno());
}

uint8_t *rig_eeprom(void) {
    return rig_uno()->eeprom.bytes;
}

void rig_run_us(uint32_t microseconds) {
    uno_run(rig_uno(), microseconds * CYCLES_PER_MS / 1000);
    expect_no_fault();
}

void rig_run_until_idle(void) {
    uno_run_until_idle(rig_uno());
    expect_no_fault();
}

void rig_send(uint16_t byte) {
    uart_send(&rig_uno()->uart, byte);
}

void rig_hold_keys(const char *labels) {
    uint16_t keys = 0;
    while (*labels) {
        keys |= circuit_key(*labels++);
    }
    circuit_set_keys(&rig_uno()->circuit, keys);
}

// An LED counts if it had any current at all, so a picture that matches has no glow in it either.
Lights rig_look(void) {
    Uno *uno = rig_uno();
    uno_run(uno, FRAME_CYCLES);
    circuit_read_meter(&uno->circuit);
    uno_run(uno, FRAME_CYCLES);
    expect_no_fault();
    const uint32_t driven = circuit_read_meter(&uno->circuit).driven;
    return (Lights){(CellSet)(driven & BOARD_ALL_CELLS), (CellSet)(driven >> CIRCUIT_CELLS)};
}
