// Measures the running image while it is played.
#include "running.h"

#include <sys/param.h>

#include "../image/rig.h"

static const char *const LINES[] = {
    "",           "x",
    "help",       "score",
    "seed 65535", "6",
    "7",          "8",
    "8",          "2",
    "",           "q",
    "o",          "hint",
    "22",         "22",
    "5",          "undo",
    "board",      "12",
    "21",         "23",
    "32",         "11",
    "13",         "31",
    "33",         "menu",
    "1",          "hint",
    "1",          "",
    "1",          "1 1",
    "3 3",        "a",
    "hint",       "undo",
    "undo",       "0 0",
    "menu",       "3",
    "undo",       TIE,
    "y",          X_WINS_TOP_ROW,
    "n",          "score reset",
    "1",          "00000000000000000000000000000000000000000000000000000000000001",
    "1",
};

static uint64_t reply_bytes, reply_end;

static void count_byte(void *listener, uint8_t byte) {
    (void)listener;
    (void)byte;
    reply_bytes++;
    reply_end = uno_cycle(rig_uno());
}

double running_worst_delay(void) {
    const double byte_cycles = 10 * (double)CHIP_HZ / (double)SERIAL_BAUD;
    Uart *uart = &rig_uno()->uart;
    double worst = 0;
    // Each round meets the timer at other moments.
    for (uint8_t round = 0; round < 20; round++) {
        new_board();
        void (*const rig_output)(void *, uint8_t) = uart->on_output;
        uart->on_output = count_byte;
        FOR_EACH(line, LINES) {
            send_text(*line);
            rig_run_us(random_below(50000));
            const double enter_arrives = (double)uno_cycle(rig_uno()) + byte_cycles;
            reply_bytes = 0;
            send_text("\r");
            const double delay =
                ((double)reply_end - enter_arrives) / ((double)reply_bytes * byte_cycles);
            worst = delay > worst ? delay : worst;
        }
        uart->on_output = rig_output;
    }
    return worst;
}

double running_most_awake(void) {
    enum { WATCH_MS = 10000 };
    static const char *const WAYS[] = {"",
                                       "2\nx\n22",
                                       "1\n0 0 1 0 1 1 0 2 1 2 2 2 2 1 0 1",
                                       "8\n1\n1 1\nhint",
                                       "1\n" TIE,
                                       "8\n1\n" X_WINS_TOP_ROW,
                                       "0\n1\n0 0 0 1 0 2 1 0 1 1 1 2\nhint",
                                       BEAT_EASY};
    double most = 0;
    FOR_EACH(way, WAYS) {
        new_board();
        if (**way) {
            type(*way);
        }
        const uint64_t before = rig_uno()->chip.asleep_cycles;
        pass_ms(WATCH_MS);
        const double asleep =
            (double)(rig_uno()->chip.asleep_cycles - before) / (WATCH_MS * CYCLES_PER_MS);
        most = 100 * (1 - asleep) > most ? 100 * (1 - asleep) : most;
    }
    return most;
}

// Any interrupt can come at the program's deepest point, so the two are measured apart and added.
static struct {
    uint16_t program, handler;
    uint16_t under_handler; // the program's depth as the last handler was entered
} deepest;

static void step_and_measure(Chip *chip) {
    enum { RETURN_ADDRESS_SIZE = 2 };
    const bool was_in_handler = chip->avr->interrupts.running_ptr > 0;
    chip->lowest_stack = CHIP_RAM_END;
    chip_step(chip);
    const uint16_t depth = (uint16_t)(CHIP_RAM_END - chip->lowest_stack);
    if (chip->avr->interrupts.running_ptr == 0) {
        deepest.program = MAX(deepest.program, depth);
    } else if (!was_in_handler) {
        deepest.under_handler = (uint16_t)(depth - RETURN_ADDRESS_SIZE);
    } else if (depth > deepest.under_handler + deepest.handler) {
        deepest.handler = (uint16_t)(depth - deepest.under_handler);
    }
}

uint16_t running_deepest_stack(void) {
    rig_uno()->chip.watched_step = step_and_measure;
    assert_contains(boot_with_file("tests/fixtures/format-1.eeprom"), "Resume");
    assert_contains(boot_with_file("tests/fixtures/format-2.eeprom"), "Resume");
    for (uint32_t step = 0; step < 4000; step++) {
        if (step % 200 == 0) { // the other rules, often against their deepest search
            type(step % 600 ? "\nmenu\n0\n6\n*" : "\nmenu\n0");
        }
        if (step % 200 == 100) { // opening a saved game takes the most
            reboot();
            type("3");
        }
        start_sending(formatted("%s\r" ENQ, LINES[random_below(COUNT(LINES))]));
        press(formatted("%c", "123456789*0#"[random_below(12)]));
    }
    rig_uno()->chip.watched_step = NULL;
    return (uint16_t)(deepest.program + deepest.handler);
}

uint64_t running_awake_at_rest(void) {
    Uno *uno = rig_uno();
    new_board();
    press("15");
    pass_ms(305000);
    const uint64_t awake_before = uno_cycle(uno) - uno->chip.asleep_cycles;
    run_cycles(uno, CYCLES_PER_MS * 1000 * 60 * 60 * 24);
    return uno_cycle(uno) - uno->chip.asleep_cycles - awake_before;
}
