// The virtual Uno's own models and checks, tried with tiny programs.
#include "../support/check.h"
#include "probe.h"
#include "rig.h"

#define WAKE_ON_COLUMN_1                                                                           \
    "HIGH(0); HIGH(KEY_COLUMN_1); OUTPUT(KEY_ROW_1); WATCH(0); WATCH(KEY_COLUMN_1); PCICR = 5; sei(); "

static void send_all(Uno *uno, const char *text) {
    while (*text) {
        uart_send(&uno->uart, (uint8_t)*text++);
    }
}

TEST(a_key_between_a_high_and_a_low_output_is_a_short) {
    Uno *uno = probe_open("OUTPUT(KEY_ROW_1); HIGH(KEY_COLUMN_1); OUTPUT(KEY_COLUMN_1)");
    run_ms(uno, 1);
    assert_true(uno_press(uno, circuit_key('2')));
    assert_false(uno_press(uno, circuit_key('1')));
    expect_fault(uno, FAULT_SHORT);
}

TEST(an_led_line_driven_the_wrong_way_is_noted) {
    static const char *const BODIES[] = {"DDRC = 0x20", "HIGH(LED_ROW_2); OUTPUT(LED_ROW_2)"};
    FOR_EACH(body, BODIES) {
        Uno *uno = probe_open(*body);
        run_ms(uno, 1);
        assert_true(circuit_read_meter(&uno->circuit).driven_backwards);
    }
}

TEST(the_meter_sees_a_glow_and_two_leds_at_once) {
    Uno *uno =
        probe_open("OUTPUT(LED_ROW_2); HIGH(O_3); PORTC = 0; HIGH(X_1); HIGH(X_2); DDRC = PORTC");
    run_ms(uno, 1);
    const LedMeter meter = circuit_read_meter(&uno->circuit);
    assert_int_equal(meter.driven, 1 << 3 | 1 << 4 | 1 << (CIRCUIT_CELLS + 5));
    assert_int_equal(meter.most_at_once, 2);
    assert_int_equal(meter.lit_cycles[CIRCUIT_CELLS + 5], 0);
}

TEST(a_lamp_is_no_tone) {
    Uno *uno =
        probe_open("DDRB = 0x20; for (int n = 0; n < 20; n++) { PINB = 0x20; _delay_ms(10); }"
                   "for (int n = 0; n < 400; n++) { PINB = 0x20; _delay_us(250); }");
    run_ms(uno, 190);
    assert_int_equal(circuit_tone(&uno->circuit), 0);
    run_ms(uno, 100);
    assert_in_range(circuit_tone(&uno->circuit), 1980, 2000);
    run_ms(uno, 12);
    assert_int_equal(circuit_tone(&uno->circuit), 0);
}

TEST(ram_is_junk_at_power_up_and_survives_a_reset) {
    Uno *uno = probe_open("");
    uint8_t before[64];
    const uint8_t *ram = uno->chip.avr->data + 0x400;
    memcpy(before, ram, sizeof before);
    uno_reset(uno);
    assert_memory_equal(ram, before, sizeof before);
    uno_cycle_power(uno);
    assert_memory_not_equal(ram, before, sizeof before);
}

TEST(a_write_takes_3_3_ms_and_only_a_power_cut_tears_it) {
    Uno *uno = probe_open("eeprom_write_byte((void *)700, 42)");
    uint32_t torn = 0;
    for (uint8_t round = 0; round < 10; round++) {
        run_ms(uno, 3);
        assert_true(eeprom_is_busy(&uno->eeprom));
        uno_cycle_power(uno);
        torn += uno->eeprom.bytes[700] != 42;
    }
    assert_true(torn >= 9);
    run_ms(uno, 4);
    uno_cycle_power(uno);
    assert_int_equal(uno->eeprom.bytes[700], 42);
}

// It sends the cell's value, the mode bits, and how long the step took in tenths of a millisecond.
TEST(the_eeprom_can_erase_alone_and_write_alone) {
    Uno *uno = probe_open(
        "void step(char mode, char byte) { EEDR = byte; EECR = mode; EECR |= 4; EECR |= 2;"
        "TCNT1 = 0; EECR &= ~0x30; char bits = EECR & 0x30; eeprom_busy_wait();"
        "char time = (TCNT1 + 100) / 200; EECR = 1; send(EEDR); send('A' + bits); send(time); }"
        "TCCR1B = 2; step(0, 0x3C); step(_BV(EEPM1), 0xF5); step(_BV(EEPM0), 1); step(0, 0x77)");
    run_ms(uno, 40);
    assert_string_equal(probe_output(), "\x3C"
                                        "A\41"
                                        "\x34"
                                        "a\22"
                                        "\xFF"
                                        "Q\22"
                                        "\x77"
                                        "A\41");
}

TEST(a_worn_cell_keeps_its_value) {
    Uno *uno = probe_open("for (char n = 1; n <= 5; n++) eeprom_write_byte((void *)9, n)");
    run_ms(uno, 8);
    uno->eeprom.is_worn[9] = true;
    run_ms(uno, 7);
    uno_cycle_power(uno); // not even this changes it
    assert_int_equal(uno->eeprom.bytes[9], 3);
}

TEST(no_cell_wears_out_by_itself) {
    Uno *uno = probe_open("SMCR = _BV(SE); for (long n = 1; n <= 100005; n++) {"
                          "eeprom_write_byte((void *)9, n); EECR = _BV(EERIE); sei(); sleep_cpu();"
                          "cli(); EECR = 0; } sei(); sleep_cpu()");
    run_ms(uno, 340000);
    assert_int_equal(uno->eeprom.bytes[9], 100005 % 256);
}

TEST(the_ready_interrupt_comes_after_a_write_and_keeps_coming) {
    Uno *uno = probe_open("eeprom_write_byte(0, 1); EECR |= _BV(EERIE); sei(); _delay_ms(3);"
                          "send('0' + interrupts); while (interrupts < 5); cli(); send('!')");
    run_ms(uno, 20);
    assert_string_equal(probe_output(), "0!");
}

TEST(txc_is_set_by_the_last_stop_bit_and_cleared_by_a_one) {
    Uno *uno =
        probe_open("send('a'); send('b'); loop_until_bit_is_set(UCSR0A, TXC0); DDRB = 0x20;"
                   "UCSR0A = _BV(TXC0); send(UCSR0A & _BV(TXC0) ? '1' : '0');"
                   "UCSR0B |= _BV(TXCIE0); sei(); _delay_ms(3); cli(); send('0' + interrupts)");
    run_ms(uno, 2);
    assert_int_equal(circuit_level(&uno->circuit, CIRCUIT_LAMP), LEVEL_FLOATING);
    run_cycles(uno, CYCLES_PER_MS / 10);
    assert_int_equal(circuit_level(&uno->circuit, CIRCUIT_LAMP), LEVEL_LOW);
    run_ms(uno, 10);
    assert_string_equal(probe_output(), "ab01");
}

// It begins to read so long after the first start bit, and puts '!' before a byte that has DOR.
static const char *read_after(uint32_t microseconds) {
    Uno *uno = probe_open(
        formatted("begin(); PORTD = 1; loop_until_bit_is_clear(PIND, 0); _delay_us(%u);"
                  "char got[9], n = 0; for (int t = 0; t < 5000; t++) { if (UCSR0A & _BV(RXC0)) {"
                  "if (UCSR0A & _BV(DOR0)) got[n++] = '!'; got[n++] = UDR0; } _delay_us(1); }"
                  "for (char i = 0; i < n; i++) send(got[i])",
                  microseconds));
    run_ms(uno, 1);
    send_all(uno, "abcd");
    run_ms(uno, 30);
    return probe_output();
}

TEST(a_fourth_byte_overruns_from_its_start_bit) {
    assert_string_equal(read_after(3050), "abcd"); // three bytes take 3,125
    assert_string_equal(read_after(3200), "ab!d");
}

TEST(powering_down_carelessly_is_a_fault) {
    static const struct {
        const char *before;
        Fault fault;
    } CASES[] = {
        {WAKE_ON_COLUMN_1, FAULT_NONE},
        {WAKE_ON_COLUMN_1 "wdt_enable(WDTO_8S)", FAULT_DOWN_WITH_WATCHDOG},
        {"wdt_enable(WDTO_8S); cli()", FAULT_DOWN_WITH_WATCHDOG},
        {WAKE_ON_COLUMN_1 "eeprom_write_byte(0, 1)", FAULT_DOWN_WHILE_WRITING},
        {WAKE_ON_COLUMN_1 "send('a')", FAULT_DOWN_WHILE_SENDING},
        {WAKE_ON_COLUMN_1 "cli()", FAULT_DOWN_FOR_EVER},
        {WAKE_ON_COLUMN_1 "PCICR = 2", FAULT_DOWN_FOR_EVER},
        {WAKE_ON_COLUMN_1 "PCMSK0 = PCMSK2 = 0", FAULT_DOWN_FOR_EVER},
    };
    FOR_EACH(one, CASES) {
        Uno *uno = probe_open(formatted("%s; power_down()", one->before));
        uno_run(uno, 10 * CYCLES_PER_MS);
        expect_fault(uno, one->fault);
    }
}

TEST(in_power_down_the_timers_stand_still_and_waking_takes_a_millisecond) {
    Uno *uno = probe_open("TCCR1B = 5; TIMSK1 = 1; TCCR0B = 5; TIMSK0 = 1;" WAKE_ON_COLUMN_1
                          "power_down(); DDRB |= 0x20; send('0' + TCNT1); send('0' + interrupts);"
                          "_delay_ms(20); send('0' + interrupts)");
    run_ms(uno, 10000);
    circuit_set_keys(&uno->circuit, circuit_key('2')); // another column
    run_ms(uno, 10);
    assert_string_equal(probe_output(), "");
    circuit_set_keys(&uno->circuit, circuit_key('1'));
    run_ms(uno, 1);
    assert_int_equal(circuit_level(&uno->circuit, CIRCUIT_LAMP), LEVEL_FLOATING);
    run_cycles(uno, CYCLES_PER_MS / 20);
    assert_int_equal(circuit_level(&uno->circuit, CIRCUIT_LAMP), LEVEL_LOW);
    run_ms(uno, 30);
    assert_string_equal(probe_output(), "012");
}

TEST(the_byte_that_wakes_the_chip_is_not_received) {
    Uno *uno = probe_open("begin();" WAKE_ON_COLUMN_1 "power_down(); PCICR = 0;"
                          "for (;;) { loop_until_bit_is_set(UCSR0A, RXC0); send(UDR0); }");
    run_ms(uno, 5);
    send_all(uno, "abc");
    run_ms(uno, 10);
    assert_string_equal(probe_output(), "bc");
}

TEST(a_pin_change_waits_in_its_flag_until_it_is_enabled_or_cleared) {
    Uno *uno = probe_open("PCMSK1 = 1; PORTC = 1; PCMSK0 = 1; PORTB = 1; PCIFR = 1; sei();"
                          "send('0' + PCIFR); PCICR = 7; _delay_us(9); send('0' + interrupts)");
    run_ms(uno, 5);
    assert_string_equal(probe_output(), "21");
}

// `|=` becomes sbi, which simavr would run as a write of every bit that is set.
TEST(sbi_toggles_one_pin_and_clears_one_flag) {
    Uno *uno =
        probe_open("PCMSK0 = PCMSK1 = 1; PORTB = 1; PORTC = 1; PCIFR |= 1; send('0' + PCIFR);"
                   "PINC |= 2; send('0' + PORTC); PINC &= ~2; send('0' + PORTC)");
    run_ms(uno, 5);
    assert_string_equal(probe_output(), "233");
}

TEST(entering_an_interrupt_from_sleep_takes_eight_cycles) {
    Uno *uno = probe_open("TCCR0B = 5; TIMSK0 = 1; SMCR = _BV(SE); sei(); sleep_cpu()");
    const avr_t *avr = uno->chip.avr;
    while (avr->state != cpu_Sleeping) {
        chip_step(&uno->chip);
    }
    const uint64_t awake_before = avr->cycle - uno->chip.asleep_cycles;
    while (avr->state == cpu_Sleeping) {
        chip_step(&uno->chip);
    }
    assert_int_equal(avr->cycle - uno->chip.asleep_cycles - awake_before, 8);
}

TEST(reti_takes_four_cycles_from_a_nested_interrupt_too) {
    enum { RETI = 0x9518 };
    Uno *uno =
        probe_open("TCCR0B = 1; TIMSK0 = 7; _delay_us(20); TCCR0B = 0; sei(); for (;;); }"
                   "ISR(TIMER0_COMPA_vect, ISR_NOBLOCK) { _delay_us(9); } void unused(void) {");
    const avr_t *avr = uno->chip.avr;
    while (avr->interrupts.running_ptr < 2 || chip_word_at(avr->flash + avr->pc) != RETI) {
        chip_step(&uno->chip);
    }
    const uint64_t before = avr->cycle;
    chip_step(&uno->chip);
    assert_int_equal(avr->cycle - before, 4);
}

TEST(prr_stops_the_uart) {
    Uno *uno = probe_open("begin(); PRR = _BV(PRUSART0); UDR0 = 'a'; _delay_ms(5); PRR = 0;"
                          "loop_until_bit_is_set(UCSR0A, RXC0); send(UDR0)");
    run_ms(uno, 1);
    send_all(uno, "b");
    run_ms(uno, 10);
    send_all(uno, "c");
    run_ms(uno, 10);
    assert_string_equal(probe_output(), "c");
}

TEST(a_reset_empties_the_receiver) {
    Uno *uno = probe_open("begin(); _delay_ms(5); send(UCSR0A & _BV(RXC0) ? '1' : '0')");
    run_ms(uno, 1);
    send_all(uno, "a");
    run_ms(uno, 10);
    uno_reset(uno);
    run_ms(uno, 10);
    assert_string_equal(probe_output(), "10");
}

// It is moved by hand, so that no compiler's own use of the stack counts. The high byte goes first,
// as in a prologue, so halfway through the change the stack pointer is too low.
TEST(the_deepest_stack_is_noted_exactly) {
    Uno *uno = probe_open("asm(\"ldi r28, 0x10\\n ldi r29, 8\\n out 0x3E, r29\\n out 0x3D, r28\\n\""
                          "\"ldi r28, 0xF0\\n ldi r29, 6\\n out 0x3E, r29\\n out 0x3F, r1\\n\""
                          "\"out 0x3D, r28\")");
    run_ms(uno, 1);
    assert_int_equal(uno->chip.lowest_stack, 0x6F0);
}

TEST(a_run_ends_on_time_even_if_the_chip_falls_asleep_in_its_last_step) {
    Uno *uno = probe_open("TCCR0B = 2; TIMSK0 = 1; SMCR = _BV(SE); sei(); for (;;) sleep_cpu()");
    for (uint32_t round = 0; round < 10000; round++) {
        const uint64_t end = uno_cycle(uno) + 1; // so each step is the last of a run
        run_cycles(uno, 1);
        assert_in_range(uno_cycle(uno), end, end + 12); // an instruction, and entering an interrupt
    }
}
