// What only the chip can show: sleep, line timing, overruns, hangs and torn EEPROM writes.
#include "../support/shell.h"
#include "../support/stored.h"
#include "rig.h"

enum { SPARE_FLASH = 0x7000 };
enum { MCUSR = 0x54, WDTCSR = 0x60, TIMSK1 = 0x6F, UCSR0A = 0xC0, U2X0 = 0x02 };

// Makes the chip jump to these instructions, which lie in unused flash.
static void derail(const uint16_t *instructions, size_t size) {
    avr_t *avr = rig_uno()->chip.avr;
    while (avr->state != cpu_Sleeping) {
        chip_step(&rig_uno()->chip);
    }
    memcpy(avr->flash + SPARE_FLASH, instructions, size);
    avr->pc = SPARE_FLASH;
    avr->state = cpu_Running;
}

TEST(a_hang_ends_in_the_menu_with_the_game_to_resume) {
    enum { SEI = 0x9478, CLI = 0x94F8, SLEEP = 0x9588, BACK_ONE = 0xCFFE };
    static const uint16_t HANGS[][2] = {{SEI, BACK_ONE}, {CLI, BACK_ONE}, {SLEEP, BACK_ONE}};
    Uno *uno = rig_uno();
    FOR_EACH(hang, HANGS) {
        go_to(&ROUTES[AT_ROW]);
        type("0 0 1 1");
        derail(*hang, sizeof *hang);
        run_cycles(uno, 480 * CYCLES_PER_MS);
        run_into_fault(uno, 60 * CYCLES_PER_MS, FAULT_WATCHDOG);
        while (!uno->chip.avr->data[TIMSK1]) { // until main has begun
            chip_step(&uno->chip);
        }
        assert_int_equal(uno->chip.avr->data[MCUSR] | uno->chip.avr->data[WDTCSR], 0);
        pass_ms(3000); // the rig would fail at a second reset
        assert_contains(heard(), "Resume");
        assert_string_equal(last_board(type("3")), "X...O....");
    }
}

TEST(an_overrun_is_reported_as_lost_input) {
    avr_t *avr = rig_uno()->chip.avr;
    go_to(&ROUTES[AT_ROW]);
    // Interrupts are held off for five bytes, as a fault elsewhere in the firmware might.
    while (avr->state == cpu_Sleeping || !avr->sreg[S_I]) {
        chip_step(&rig_uno()->chip);
    }
    start_sending("1 101\r");
    for (const uint64_t end = avr->cycle + 6 * CYCLES_PER_MS / TIMES_9600; avr->cycle < end;
         avr->cycle++) {
        avr_cycle_timer_process(avr);
    }
    pass_ms(300);
    assert_string_equal(heard(), "1 \n" LOST X_TO_MOVE);
}

TEST(the_speed_is_within_2_percent_of_the_one_that_the_source_names) {
    new_board();
    const uint32_t percent =
        (uart_chip_baud(&rig_uno()->uart) * 100 + SERIAL_BAUD / 2) / SERIAL_BAUD;
    assert_in_range(percent, 98, 102);
}

TEST(text_goes_out_without_a_gap) {
    new_board();
    const uint64_t byte_cycles = UINT64_C(10) * CHIP_HZ / uart_chip_baud(&rig_uno()->uart);
    start_sending("menu\r");
    run_cycles(rig_uno(), 30 * byte_cycles);
    heard();
    run_cycles(rig_uno(), 192 * byte_cycles);
    const char *text = heard();
    assert_in_range(strlen(text) + count_in(text, "\n"), 191, 193);
}

TEST(the_chip_sleeps_while_it_waits) {
    const Uno *uno = rig_uno();
    FOR_EACH(route, ROUTES) {
        go_to(route);
        const uint64_t asleep_before = uno->chip.asleep_cycles;
        pass_ms(2000);
        assert_in_range((uno->chip.asleep_cycles - asleep_before) * 100 / (2000 * CYCLES_PER_MS),
                        97, 99);
    }
}

// At each step of 1.1 ms from Enter until all is written, so each write is cut three times.
TEST(a_game_counts_once_whenever_the_power_goes) {
    const Uno *uno = rig_uno();
    uint8_t last_move_to_come[RIG_EEPROM_SIZE];
    uint32_t torn = 0;
    uint32_t counted = 0;
    new_board();
    type("1\n0 0 1 0 0 1 1 1");
    memcpy(last_move_to_come, rig_eeprom(), RIG_EEPROM_SIZE);
    for (uint32_t cut_us = 0; cut_us < 300000; cut_us += 1100) {
        boot_with(last_move_to_come);
        type("3");
        start_sending("0 2\r");
        rig_run_us(cut_us);
        torn += eeprom_is_busy(&uno->eeprom);
        if (strstr(reboot(), "Resume")) {
            assert_int_equal(counted, 0);
            assert_contains(type("score"), "X 0, O 0, ties 0");
            assert_string_equal(last_board(type("3\n0 2")), "XXXOO....");
            reboot();
        } else {
            counted++;
        }
        assert_contains(type("score"), "X 1, O 0, ties 0");
    }
    assert_true(torn > 100 && counted > 10);
}

TEST(double_speed_left_on_by_a_bootloader_does_no_harm) {
    new_board();
    rig_cycle_power();
    rig_uno()->chip.avr->data[UCSR0A] = U2X0;
    assert_ends_with(send_text(""), MENU_END);
}

TEST(a_byte_is_echoed_without_waiting_for_a_frame) {
    go_to(&ROUTES[AT_ROW]);
    for (uint8_t round = 0; round < 20; round++) {
        rig_run_us(random_below(5000));
        rig_send(' ');
        rig_run_us(2400); // two bytes take 2,083
        assert_string_equal(heard(), " ");
    }
}

TEST(lines_in_the_same_frame_still_give_different_seeds) {
    enum { ROUNDS = 30 };
    static bool is_seen[UINT16_MAX + 1];
    uint32_t different = 0;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        new_board();
        rig_run_us(7 * round);
        type("1\n1 1");
        const uint16_t seed = (uint16_t)(rig_eeprom()[SEED] | rig_eeprom()[SEED + 1] << 8);
        different += !is_seen[seed];
        is_seen[seed] = true;
    }
    assert_true(different > ROUNDS * 2 / 3);
}

// Otherwise a tick could come between its two bytes.
TEST(the_clock_is_read_only_with_interrupts_off) {
    enum { LDS = 0x9000, REGISTER_BITS = 0x01F0 };
    expect_success(formatted("avr-nm %s | grep ' panel_milliseconds'", rig_image_path()));
    const uint16_t clock = (uint16_t)strtoul(shell_output, NULL, 16);
    const avr_t *avr = rig_uno()->chip.avr;
    uint32_t reads = 0;
    new_board();
    start_sending("9");
    for (const uint64_t end = avr->cycle + 1200 * CYCLES_PER_MS; avr->cycle < end;) {
        uint16_t words[2];
        memcpy(words, avr->flash + avr->pc, sizeof words);
        if ((words[0] & ~REGISTER_BITS) == LDS && words[1] == clock) {
            assert_false(avr->sreg[S_I]);
            reads++;
        }
        chip_step(&rig_uno()->chip);
    }
    assert_true(reads > 500);
}
