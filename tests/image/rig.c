// The test rig on the real image in the virtual Uno. Any fault there fails the test.
#include "rig.h"

#include <sys/wait.h>
#include <unistd.h>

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
        uno.uart.baud = SERIAL_BAUD;
    }
    return &uno;
}

void expect_fault(const Uno *uno, Fault expected) {
    if (uno->chip.fault != expected) {
        fail_msg("expected \"%s\", but got \"%s\" at %.1f ms, near address 0x%04X of the flash",
                 chip_fault_text(&uno->chip, expected),
                 chip_fault_text(&uno->chip, uno->chip.fault),
                 (double)uno_cycle(uno) / CYCLES_PER_MS, uno->chip.avr->pc);
    }
}

void run_cycles(Uno *uno, uint64_t cycles) {
    uno_run(uno, cycles);
    expect_fault(uno, FAULT_NONE);
}

void run_ms(Uno *uno, uint32_t milliseconds) {
    run_cycles(uno, milliseconds * CYCLES_PER_MS);
}

void run_into_fault(Uno *uno, uint64_t cycles, Fault expected) {
    const bool has_run_on = uno_run(uno, cycles);
    expect_fault(uno, expected);
    assert_false(has_run_on);
    uno->chip.fault = FAULT_NONE;
}

void try_in_a_copy(void (*trial)(uint32_t number), uint32_t number) {
    fflush(NULL);
    const pid_t copy = fork();
    if (copy == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", true);
        trial(number);
        _exit(EXIT_SUCCESS);
    }
    int status;
    assert_int_equal(waitpid(copy, &status, 0), copy);
    if (status != 0) {
        fail_msg("trial %u", number);
    }
}

void rig_cycle_power(void) {
    uart_drop_backlog(&rig_uno()->uart);
    uno_cycle_power(rig_uno());
}

uint8_t *rig_eeprom(void) {
    return rig_uno()->eeprom.bytes;
}

void rig_run_us(uint32_t microseconds) {
    run_cycles(rig_uno(), microseconds * CYCLES_PER_MS / 1000);
}

void rig_run_until_idle(void) {
    uno_run_until_idle(rig_uno());
    expect_fault(rig_uno(), FAULT_NONE);
}

void rig_run_frames(uint32_t count, void (*each)(void)) {
    for (; count > 0; count--) {
        pass_ms(RIG_FRAME_MS);
        each();
    }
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

LedMeter rig_meter(uint32_t milliseconds) {
    circuit_read_meter(&rig_uno()->circuit);
    pass_ms(milliseconds);
    return circuit_read_meter(&rig_uno()->circuit);
}

// An LED counts if it had any current at all, so a picture that matches has no glow in it either.
LedSample rig_sample_leds(void) {
    const LedMeter meter = rig_meter(RIG_SAMPLE_MS);
    LedSample sample = {.lit = meter.driven};
    for (uint8_t led = 0; led < CIRCUIT_LEDS; led++) {
        if (meter.lit_cycles[led] * CIRCUIT_CELLS * 2 < meter.cycles) {
            sample.dim |= meter.driven & 1U << led;
        }
    }
    return sample;
}

uint32_t rig_tone(void) {
    return circuit_tone(&rig_uno()->circuit);
}

void rig_set_worn(uint16_t address, bool is_worn) {
    rig_uno()->eeprom.is_worn[address] = is_worn;
}

bool rig_is_powered_down(void) {
    return rig_uno()->chip.clock == CLOCK_STOPPED;
}

uint32_t rig_rounds_of(uint32_t all) {
    return getenv("TEST_LONG") ? all : (all + 3) / 4;
}
