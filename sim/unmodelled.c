// Stops the run when an image uses a part of the chip that has no model here.
// Datasheet: "Register Summary". docs/simulator.md says what becomes of every register in it.
#include "unmodelled.h"

#include "opcodes.h"

// clang-format off
enum {
    DDRB = 0x24, PORTB = 0x25, DDRC = 0x27, TIFR1 = 0x36, EIFR = 0x3C, EIMSK = 0x3D, EECR = 0x3F,
    TCCR0A = 0x44, TCCR0B = 0x45, SPCR = 0x4C, SPDR = 0x4E, ACSR = 0x50, MCUCR = 0x55, SPMCSR = 0x57,
    WDTCSR = 0x60, CLKPR = 0x61, PRR = 0x64, EICRA = 0x69, TIMSK1 = 0x6F, ADCL = 0x78, ADCH = 0x79,
    ADCSRA = 0x7A, ADCSRB = 0x7B, ADMUX = 0x7C, TCCR1A = 0x80, TCCR1B = 0x81, ICR1L = 0x86,
    TCCR2A = 0xB0, TCCR2B = 0xB1, ASSR = 0xB6, TWCR = 0xBC, UDR0 = 0xC6, SMCR = 0x53,
};
enum {
    INT1_0 = 0x03, EEPM1 = 0x20, EEPM0 = 0x10, CS2 = 0x04, CS1 = 0x02, CS_BITS = 0x07, SPE = 0x40,
    ACD = 0x80, ACBG = 0x40, ACIE = 0x08, ACIC = 0x04, IVSEL = 0x02, SPMIE = 0x80, SPMEN = 0x01,
    WDP3 = 0x20, WDP2_1 = 0x06, CLKPS_BITS = 0x0F, PRUSART0 = 0x02, PRADC = 0x01, ICIE1 = 0x20,
    ADEN = 0x80, ADSC = 0x40, ADATE = 0x20, ADIE = 0x08, ADTS_BITS = 0x07, MUX_BITS = 0x0F,
    ICNC1 = 0x80, ICES1 = 0x40, AS2 = 0x20, TWSTA = 0x20, TWEN = 0x04, CPOL = 0x08, SPI_PINS = 0x38,
    TWI_PINS = 0x30, SM_BITS = 0x0E,
};
// clang-format on
enum { PIN_ICP1 = 8, MUX_OF_A5 = 5, MUX_OF_A7 = 7, MUX_OF_GROUND = 15 };

static Uno *uno;
static bool shows_pins;

static uint8_t bits(avr_io_addr_t address, uint8_t mask) {
    return uno->chip.avr->data[address] & mask;
}

static bool is_spi_on(void) {
    return bits(SPCR, SPE);
}

// While SPI or I2C is on, its pins ignore their port.
static bool is_spi_pin_shown(void) {
    return shows_pins && is_spi_on() && (bits(SPCR, CPOL) || bits(PORTB, bits(DDRB, SPI_PINS)));
}

static bool is_twi_pin_shown(void) {
    return shows_pins && bits(TWCR, TWEN) && bits(DDRC, TWI_PINS);
}

static bool has_int_edge(void) {
    return bits(EICRA, UINT8_MAX); // for a low level, the default, the flags stay clear
}

// simavr's ADC always gives 0. That is right for a low pin, and as good as any for an open one.
static bool is_conversion_wrong(void) {
    const uint8_t source = bits(ADMUX, MUX_BITS);
    const bool is_high =
        source <= MUX_OF_A5 && circuit_level(&uno->circuit, CIRCUIT_A0 + source) == LEVEL_HIGH;
    const bool is_inner = source > MUX_OF_A7 && source != MUX_OF_GROUND;
    const bool has_trigger = bits(ADCSRA, ADATE) && bits(ADCSRB, ADTS_BITS);
    const bool converts = bits(ADCSRA, ADSC);
    return bits(ADCSRA, ADEN) &&
           (has_trigger || (converts && (is_high || is_inner || bits(PRR, PRADC))));
}

static bool is_adc_off(void) {
    return !bits(ADCSRA, ADEN);
}

static bool is_comparator_read(void) {
    return !opcodes_writes_back(&uno->chip, ACSR) && !bits(ACSR, ACD) &&
           (bits(ACSR, ACBG) || (uno->circuit.have_been_high >> CIRCUIT_AIN0 & 1));
}

static bool has_outside_clock(void) {
    return bits(TCCR0B, CS2 | CS1) == (CS2 | CS1) || bits(TCCR1B, CS2 | CS1) == (CS2 | CS1);
}

// ICR1 can be written only while it is TOP. `TCCR1B = 0` ends that, but only to stop the timer.
static bool can_capture(void) {
    const Counter *counter = &uno->timers.counters[1];
    const bool is_paused = !bits(TCCR1B, CS_BITS) && counter->values[COUNTER_ICR] != 0;
    return !counter_top_is_icr(counter) && !is_paused;
}

// A falling edge is the default. Choosing the rising one stops the run by itself.
static bool may_have_captured(void) {
    return can_capture() && (uno->circuit.have_fallen >> PIN_ICP1 & 1);
}

static bool reads_capture_flag(void) {
    return may_have_captured() && (opcodes_bits_used(&uno->chip) & COUNTER_ICF);
}

static bool runs_in_reserved_mode(void) {
    static const avr_io_addr_t CONTROLS[TIMER_COUNT] = {TCCR0B, TCCR1B, TCCR2B};
    for (uint8_t timer = 0; timer < TIMER_COUNT; timer++) {
        if (bits(CONTROLS[timer], CS_BITS) && counter_is_reserved(&uno->timers.counters[timer])) {
            return true;
        }
    }
    return false;
}

static bool has_reserved_period(void) {
    return bits(WDTCSR, WDP2_1);
}

static bool has_reserved_eeprom_mode(void) {
    return bits(EECR, EEPM0);
}

static bool is_uart_stopped(void) {
    return bits(PRR, PRUSART0);
}

static bool is_uart_busy(void) {
    return uart_quiet_cycles(&uno->uart) == 0;
}

// A setting may take several writes, in any order. So those rows are checked a moment later.
typedef enum { ON_READ, ON_WRITE, SOON_AFTER_WRITE } When;
enum { SOON_CYCLES = 256, ANY = 0 };

// A row stops the run if any of its bits is set, and its condition holds or is NULL.
typedef struct {
    avr_io_addr_t address;
    uint8_t bits;
    When when;
    bool (*condition)(void);
    const char *message;
} Row;

#define USES(part) CHIP_NOT_MODELLED(part)
#define ADC USES("the ADC for more than a plain reading of a low or open pin")
#define CAPTURE USES("timer 1's input capture")
#define RESERVED_MODE USES("a timer's reserved mode")
#define CAPTURED USES("timer 1's input capture (it reads ICR1 or TIFR1 after a pulse on pin 8)")
#define STOPPED_UART USES("the UART while PRR stops it")

// clang-format off
static const Row ROWS[] = {
    {SPDR,   ANY,           ON_WRITE,         is_spi_on,                USES("SPI")},
    {SPCR,   ANY,           ON_WRITE,         is_spi_pin_shown,         USES("SPI")},
    {PORTB,  ANY,           ON_WRITE,         is_spi_pin_shown,         USES("SPI")},
    {TWCR,   TWSTA,         ON_WRITE,         NULL,                     USES("I2C (Wire)")},
    {TWCR,   ANY,           ON_WRITE,         is_twi_pin_shown,         USES("I2C (Wire)")},
    {DDRC,   ANY,           ON_WRITE,         is_twi_pin_shown,         USES("I2C (Wire)")},
    {EIMSK,  INT1_0,        ON_WRITE,         NULL,                     USES("INT0 or INT1")},
    {EIFR,   ANY,           ON_READ,          has_int_edge,             USES("INT0 or INT1")},
    {ACSR,   ACIE | ACIC,   ON_WRITE,         NULL,                     USES("the analog comparator")},
    {ACSR,   ANY,           ON_READ,          is_comparator_read,       USES("the analog comparator")},
    {ADCSRA, ANY,           ON_WRITE,         is_conversion_wrong,      ADC},
    {ADCSRB, ANY,           ON_WRITE,         is_conversion_wrong,      ADC},
    {ADCL,   ANY,           ON_READ,          is_conversion_wrong,      ADC}, // if it runs freely
    {ADCH,   ANY,           ON_READ,          is_conversion_wrong,      ADC},
    {ADCSRA, ADSC,          SOON_AFTER_WRITE, is_adc_off,               ADC},
    {CLKPR,  CLKPS_BITS,    ON_WRITE,         NULL,                     USES("the clock's prescaler")},
    {MCUCR,  IVSEL,         ON_WRITE,         NULL,                     USES("the bootloader's vectors")},
    {SPMCSR, SPMEN | SPMIE, ON_WRITE,         NULL,                     USES("SPM, the fuses or the signature")},
    {UDR0,   ANY,           ON_WRITE,         is_uart_stopped,          STOPPED_UART},
    {PRR,    PRUSART0,      ON_WRITE,         is_uart_busy,             STOPPED_UART},
    {EECR,   EEPM1,         SOON_AFTER_WRITE, has_reserved_eeprom_mode, USES("a reserved EEPROM mode")},
    {WDTCSR, WDP3,          SOON_AFTER_WRITE, has_reserved_period,      USES("a reserved watchdog period")},
    {ASSR,   AS2,           ON_WRITE,         NULL,                     USES("timer 2's crystal or outside clock")},
    {TCCR0B, ANY,           SOON_AFTER_WRITE, has_outside_clock,        USES("a timer's outside clock")},
    {TCCR0A, ANY,           SOON_AFTER_WRITE, runs_in_reserved_mode,    RESERVED_MODE},
    {TCCR1A, ANY,           SOON_AFTER_WRITE, runs_in_reserved_mode,    RESERVED_MODE},
    {TCCR2A, ANY,           SOON_AFTER_WRITE, runs_in_reserved_mode,    RESERVED_MODE},
    {TCCR2B, ANY,           SOON_AFTER_WRITE, runs_in_reserved_mode,    RESERVED_MODE},
    {TCCR1B, ICNC1 | ICES1, SOON_AFTER_WRITE, can_capture,              CAPTURE},
    {TIMSK1, ICIE1,         SOON_AFTER_WRITE, can_capture,              CAPTURE},
    {ICR1L,  ANY,           ON_READ,          may_have_captured,        CAPTURED},
    {TIFR1,  ANY,           ON_READ,          reads_capture_flag,       CAPTURED},
};
// clang-format on
enum { ROW_COUNT = sizeof ROWS / sizeof *ROWS };

static void stop(const char *message) {
    uno->chip.fault = FAULT_NOT_MODELLED;
    uno->chip.not_modelled = message;
}

static void check(const Row *row, uint8_t value) {
    if ((row->bits == ANY || (value & row->bits)) && (!row->condition || row->condition())) {
        stop(row->message);
    }
}

// All of them, since a write to one register can change what another means.
static avr_cycle_count_t check_later_rows(avr_t *avr, avr_cycle_count_t when, void *owner) {
    (void)when;
    (void)owner;
    for (const Row *row = ROWS; row < ROWS + ROW_COUNT; row++) {
        if (row->when == SOON_AFTER_WRITE) {
            check(row, avr->data[row->address]);
        }
    }
    return 0;
}

static void (*sleep_before)(avr_t *avr, avr_cycle_count_t cycles);

// "Idle Mode": going to sleep starts a conversion. That mode has no SM bit set.
static void on_sleep(avr_t *avr, avr_cycle_count_t cycles) {
    sleep_before(avr, cycles);
    if (!bits(SMCR, SM_BITS) && bits(ADCSRA, ADEN | ADSC | ADIE) == (ADEN | ADIE)) {
        stop(USES("a conversion that idle sleep starts in the ADC"));
    }
}

// Each row wraps the handlers that its register had before.
typedef struct {
    const Row *row;
    RegisterHandlers before;
} Hook;

static uint8_t on_read(avr_t *avr, avr_io_addr_t address, void *owner) {
    (void)avr;
    const Hook *hook = owner;
    const uint8_t value = chip_read_through(&uno->chip, &hook->before, address);
    if (hook->row->when == ON_READ) {
        check(hook->row, value);
    }
    return value;
}

static void on_write(avr_t *avr, avr_io_addr_t address, uint8_t value, void *owner) {
    const Hook *hook = owner;
    chip_write_through(&uno->chip, &hook->before, address, value);
    if (hook->row->when == ON_WRITE) {
        check(hook->row, value);
    } else if (hook->row->when == SOON_AFTER_WRITE &&
               !avr_cycle_timer_status(avr, check_later_rows, NULL)) {
        avr_cycle_timer_register(avr, SOON_CYCLES, check_later_rows, NULL);
    }
}

void unmodelled_watch(Uno *watched, bool are_pins_shown) {
    static Hook hooks[ROW_COUNT];
    uno = watched;
    shows_pins = are_pins_shown;
    sleep_before = uno->chip.avr->sleep;
    uno->chip.avr->sleep = on_sleep;
    for (size_t index = 0; index < ROW_COUNT; index++) {
        hooks[index].row = &ROWS[index];
        hooks[index].before =
            chip_take_register(&uno->chip, ROWS[index].address, on_read, on_write, &hooks[index]);
    }
}
