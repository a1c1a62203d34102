// The manual's table of registers: each use either gives the chip's result, or stops uno-sim.
#include "../support/check.h"
#include "../support/shell.h"
#include "probe.h"

#define TRACE "--vcd $T/vcd "
#define CONVERT "ADCSRA = 0xC7; loop_until_bit_is_clear(ADCSRA, ADSC);"
#define RUN_FREELY "ADCSRA = 0xE7; _delay_ms(1);"
#define SLEEP_IN(mode) "set_sleep_mode(SLEEP_MODE_" mode "); sei(); sleep_mode()"
#define PULSE_ON_8 "TCCR1B = 1; HIGH(8); PORTB = 0;"
#define ICR_IS_TOP "TCCR1B = _BV(WGM13) | _BV(WGM12) | 1; ICR1 = 99;"

typedef struct {
    const char *options, *body, *expected;
} Case;

// All cases go into one image, since compiling takes longer than running. Each byte of the EEPROM
// holds the number of the case to run.
static const char *build_cases(const Case *cases, size_t count) {
    static char body[16384];
    FILE *text = fmemopen(body, sizeof body, "w");
    fputs("switch (eeprom_read_byte(0)) {", text);
    for (size_t index = 0; index < count; index++) {
        fprintf(text, "case %zu: { %s; } break;\n", index, cases[index].body);
    }
    fputs("} _delay_ms(1); cli(); sleep_cpu()", text);
    assert_int_equal(fclose(text), 0);
    return probe_build(body);
}

static const char *command_of(const char *image, const Case *cases, const Case *one) {
    uint8_t eeprom[EEPROM_SIZE];
    FILE *file = fopen(shell_scratch("case"), "w");
    fwrite(memset(eeprom, (int)(one - cases), sizeof eeprom), 1, sizeof eeprom, file);
    assert_int_equal(fclose(file), 0);
    puts(one->body); // so that the log of a failure shows which one it was
    return formatted(SIM "--eeprom $T/case %s%s", one->options, image);
}

static void expect_outputs(const Case *cases, size_t count) {
    const char *image = build_cases(cases, count);
    for (const Case *one = cases; one < cases + count; one++) {
        expect_success(command_of(image, cases, one));
        assert_string_equal(shell_output, one->expected);
    }
}

TEST(a_part_with_no_model_stops_the_run_and_is_named) {
    static const Case STOPS[] = {
        {TRACE, "SPCR = _BV(SPE) | _BV(CPOL)", "SPI"},
        {TRACE, "SPCR = _BV(SPE); OUTPUT(13); HIGH(13)", "SPI"},
        {TRACE, "TWCR = _BV(TWEN); OUTPUT(19)", "I2C"},
        {TRACE, "OUTPUT(18); TWCR = _BV(TWEN)", "I2C"},
        {"", "SPCR = _BV(SPE) | _BV(MSTR); SPDR = 0", "SPI"},
        {"", "TWCR = _BV(TWINT) | _BV(TWSTA) | _BV(TWEN)", "I2C"},
        {"", "EIMSK = _BV(INT0)", "INT0"},
        {"", "EIMSK |= _BV(INT1)", "INT1"},
        {"", "EICRA = 1; GPIOR0 = EIFR", "INT0"},
        {"", "ACSR = _BV(ACIE)", "comparator"},
        {"", "ACSR = _BV(ACIC)", "comparator"},
        {"", "HIGH(6); GPIOR0 = ACSR", "comparator"},
        {"", "ACSR = _BV(ACBG); if (ACSR & _BV(ACO)) GPIOR0 = 1", "comparator"},
        {"", "HIGH(19); ADMUX = 5;" CONVERT, "ADC"},
        {"", "ADMUX = 0xC8;" CONVERT, "ADC"},
        {"", "ADMUX = 0x4E;" CONVERT, "ADC"},
        {"", "PRR = _BV(PRADC);" CONVERT, "ADC"},
        {"", "ADCSRA = 0xA7; ADCSRB = 4", "ADC"},
        {"", RUN_FREELY "HIGH(14); GPIOR0 = ADCL", "ADC"},
        {"", RUN_FREELY "ADMUX = 8; GPIOR0 = ADCH", "ADC"},
        {"", "ADCSRA = _BV(ADSC)", "ADC"},
        {"", "ADCSRA = 0x8F; _delay_ms(1); sei(); sleep_mode()", "idle sleep starts in the ADC"},
        {"", "ADCSRA = 0x8F; SMCR = _BV(SE); _delay_ms(1); sei(); sleep_cpu()", "ADC"},
        {"", "SMCR = _BV(SE); ADCSRA = 0xCF; sei(); sleep_cpu(); sleep_cpu()", "ADC"},
        {"", SLEEP_IN("ADC"), "the sleep mode ADC noise reduction,"},
        {"", "ADCSRA = 0x8F;" SLEEP_IN("ADC"), "the sleep mode ADC noise reduction,"},
        {"", SLEEP_IN("PWR_SAVE"), "the sleep mode power-save,"},
        {"", SLEEP_IN("STANDBY"), "the sleep mode standby,"},
        {"", SLEEP_IN("EXT_STANDBY"), "the sleep mode extended standby,"},
        {"", "SMCR = 0x09; sei(); sleep_cpu()", "a reserved sleep mode"},
        {"", "SMCR = 0x0B; sleep_cpu()", "a reserved sleep mode"},
        {"", "CLKPR = _BV(CLKPCE); CLKPR = 8", "clock's prescaler"},
        {"", "MCUCR = _BV(IVCE); MCUCR = _BV(IVSEL)", "bootloader's vectors"},
        {"", "SPMCSR = _BV(SIGRD) | _BV(SELFPRGEN)", "signature"},
        {"", "SPMCSR = _BV(SPMIE)", "SPM"},
        {"", "begin(); PRR = _BV(PRUSART0); UDR0 = 1", "UART while PRR"},
        {"", "send(1); PRR = _BV(PRUSART0)", "UART while PRR"},
        {"", "EECR = _BV(EEPM1) | _BV(EEPM0)", "reserved EEPROM mode"},
        {"", "wdt_enable(10)", "reserved watchdog period"},
        {"", "wdt_enable(12)", "reserved watchdog period"},
        {"", "ASSR = _BV(AS2)", "crystal"},
        {"", "TCCR0B = 1; _delay_ms(1); TCCR0A = _BV(COM0B0) | 3", "reserved mode"},
        {"", "TCCR2B = 1; _delay_ms(1); TCCR2A = _BV(COM2B0) | 1", "reserved mode"},
        {"", "TCCR0B = 6", "outside clock"},
        {"", "TCCR1B = 7", "outside clock"},
        {"", "TCCR0B = _BV(WGM02) | 1", "reserved mode"},
        {"", "TCCR1B = 0x19; _delay_ms(1); TCCR1A = 1", "reserved mode"},
        {"", "TCCR2A = 2; TCCR2B = _BV(WGM22) | 1", "reserved mode"},
        {"", "TCCR1B = _BV(ICES1) | 1", "input capture"},
        {"", "TIMSK1 = _BV(ICIE1)", "input capture"},
        {"", ICR_IS_TOP "TIMSK1 = _BV(ICIE1); _delay_ms(1); TCCR1B = 1", "input capture"},
        {"", PULSE_ON_8 "GPIOR0 = ICR1", "input capture"},
        {"", PULSE_ON_8 "loop_until_bit_is_set(TIFR1, ICF1)", "input capture"},
        {"", PULSE_ON_8 "GPIOR0 = TIFR1", "after a pulse on pin 8"},
        {"--keys '147*23A' ",
         "DDRB = 0x1E; DDRD = 0xFC; HIGH(8); WATCH(8); PCICR = 1; sei(); sleep_mode(); GPIOR0 = TIFR1",
         "input capture"},
    };
    const char *image = build_cases(STOPS, COUNT(STOPS));
    FOR_EACH(one, STOPS) {
        expect_refusal(FAILED, command_of(image, STOPS, one), one->expected);
        assert_contains(shell_errors, "which uno-sim does not model");
    }
}

TEST(a_use_whose_effect_is_not_seen_goes_on) {
    static const Case RUNS[] = {
        {"", "SPDR = 1; SPCR = _BV(SPE) | _BV(MSTR); TWBR = 72; TWCR = 0x45; send('.')", "."},
        {"", "EIFR = 3; send('0' + EIFR); EICRA = 15; EIMSK = 0; EIFR = 3", "0"},
        {"",
         "GPIOR0 = ACSR; HIGH(6); ACSR &= ~_BV(ACIE); ACSR |= _BV(ACD); send('0' + (ACSR >> 7))",
         "1"},
        {"", "PORTC = 0x3E; ADMUX = 0x40;" CONVERT "DDRC = 1;" CONVERT "send('0' + ADC)", "0"},
        {"", "ADMUX = 7;" CONVERT "ADMUX = 15;" CONVERT "send('0' + ADC)", "0"},
        {"",
         CONVERT "HIGH(14); ADCSRA = 0x87; send('0' + ADC); ADCSRA = 0; ADCSRB = 4; ADCSRA = 0x20",
         "0"},
        {"", RUN_FREELY "send('0' + ADC)", "0"},
        {"", "CLKPR = _BV(CLKPCE); CLKPR = 0; OSCCAL = 9; sleep_bod_disable(); send('.')", "."},
        {"", "send('a'); _delay_ms(2); PRR = 0xEF; _delay_ms(2); PRR = 0; send('b')", "ab"},
        {"",
         "wdt_enable(WDTO_8S); wdt_disable(); wdt_enable(WDTO_2S); _delay_ms(1); wdt_disable(); send('.')",
         "."},
        {"", "SPCR = _BV(SPE); TWCR = _BV(TWEN); PORTB = DDRB = DDRC = 0x20; send('.')", "."},
        {TRACE,
         "SPCR = _BV(SPE); TWCR = _BV(TWEN); DDRB = 0x2C; PORTB = 4; PORTC = 0x30; send('.')", "."},
        {"",
         "ADCSRA = 0x8F; WDTCSR = _BV(WDIE); sei(); power_down(); SMCR = 0; send('0' + interrupts)",
         "1"},
        {"", "ADCSRA = 0x87; WDTCSR = _BV(WDIE); SMCR = 0xF1; sei(); sleep_cpu(); send('0' + SMCR)",
         "1"},
        {"", "ADCSRA = _BV(ADIE); WDTCSR = _BV(WDIE); sei(); sleep_mode(); send('.')", "."},
        {"", PULSE_ON_8 "TIFR1 |= _BV(TOV1); loop_until_bit_is_set(TIFR1, TOV1); send('.')", "."},
        {"", "TCCR1A = _BV(COM1B0) | 1; TCCR0A = _BV(COM0B0); TCCR0B = TCCR1B = 1; send('.')", "."},
        {"", "sei(); ADCSRA = 0xCF; sleep_mode(); send('0' + interrupts)", "1"},
        {TRACE,
         "TCCR0B = 3; TCCR0B |= 4; TCCR0B &= ~3; TCCR2B = 7; TCCR1B = 0x18; TCCR1A = 1; send('.')",
         "."},
        {"", "TIMSK1 = _BV(ICIE1);" ICR_IS_TOP "HIGH(8); _delay_ms(1); send(ICR1); TCCR1B = 0",
         "c"},
        {"", "TCCR1B = 1; HIGH(8); send('0' + ICR1 + (TIFR1 >> ICF1))", "0"},
    };
    expect_outputs(RUNS, COUNT(RUNS));
}

// The timers, the watchdog and the rest of the UART have tests of their own.
TEST(the_small_registers_act_as_on_an_uno) {
    static const Case MODELLED[] = {
        {"",
         CONVERT "TCCR1B = 3; for (char n = 0; n < 64; n++) {" CONVERT
                 "_delay_us(1); } send('A' + (TCNT1 + 64) / 128)",
         "O"}, // 14 ticks of the ADC's clock each
        {"", "PORTC = 1; PCMSK1 = 1; DIDR0 = 1; send('0' + PCIFR)", "2"},
        {"", "send('0' + MCUSR); send(TWAR - 0xCE); send(TWDR - 0xCF)", "000"},
        {"", "PORTC = 3; DDRC = 1; MCUCR = _BV(PUD); send('0' + PINC)", "1"},
        {"",
         "PORTC = 3; DIDR0 = 1; send('0' + PINC); PORTD = 0xC0; DIDR1 = 2; send('0' + (PIND >> 6))",
         "21"},
        {"",
         "char idle = PIND; DDRD = 3; begin(); char taken = PIND; UCSR0B = 0; char given_back = PIND;"
         "send('0' + idle); send('0' + taken); send('0' + given_back)",
         "330"},
        {"",
         CONVERT "ADCSRA = 0x87; send('0' + (ADCSRA >> ADIF & 1)); ADCSRA = 0x97;"
                 "send('0' + (ADCSRA >> ADIF & 1))",
         "10"},
        {"", CONVERT "sei(); ADCSRA = 0x8F; _delay_us(9); send('0' + interrupts)", "1"},
    };
    expect_outputs(MODELLED, COUNT(MODELLED));
}

// In the manual, n stands for a digit and x for a letter.
TEST(the_manual_names_every_register_of_the_chip) {
    expect_success(
        FOR_AVR "sed -n '/^| Registers /,/^$/p' docs/simulator.md | cut -d '|' -f 2 | tr , '\\n' |"
                " tr -d ' ' | sed 's/n/[0-2]/; s/x/[A-DHL]/g' >$T/named;"
                " echo '#include <avr/io.h>' | avr-gcc -mmcu=atmega328p -E -dM -xc - |"
                " awk '$3 ~ /^_SFR_(IO|MEM)8/ { print $2 }' >$T/all;"
                " grep -c '' $T/all; ! grep -vxf $T/named $T/all >&2");
    assert_true(strtol(shell_output, NULL, 10) > 80);
}
