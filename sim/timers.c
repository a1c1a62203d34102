// The chip's three timers: their registers, prescalers, interrupts and pins.
// They replace simavr's, which are right only if they are set up once, to count up.
// Nothing happens at each tick. The counts are worked out from the time whenever a register is
// used, and the only event is the next flag that brings an interrupt, or the next edge on a pin.
// Datasheet: each timer's "Register Description", and the sections on the prescalers.
#include "timers.h"

#include <sys/param.h>

#include "opcodes.h"

enum { TIFR0 = 0x35, GTCCR = 0x43, PRR = 0x64, TIMSK0 = 0x6E, TCCR1C = 0x82, ASSR = 0xB6 };
enum { TSM = 0x80, PRESCALER_RESETS = 0x03, AS2 = 0x20, EXCLK = 0x40 };
enum { TCCRA_BITS = 0xF3, WGM_IN_TCCRA = 0x03, WGM_IN_TCCRB = 0x18, CLOCK_SELECT = 0x07 };
enum { COMA_SHIFT = 6, COMB_SHIFT = 4, COM_BITS = 0x03, FOCA = 0x80 }; // FOCB is the bit below
#define NEVER UINT64_MAX

// Timer n's TIFRn and TIMSKn lie n places after timer 0's.
typedef struct {
    avr_io_addr_t tccra, tccrb, force;    // the last has the FOC bits
    avr_io_addr_t values[COUNTER_VALUES]; // TCNT, OCRA, OCRB and ICR, by their low bytes
    uint16_t max;
    uint8_t tccrb_bits, flag_bits; // those that exist
    uint8_t prr_bit;
    uint8_t prescaler;    // also its reset bit's number in GTCCR
    uint16_t dividers[8]; // by the clock select bits. No pin gives a clock, so those are 0
    uint8_t pins[COUNTER_CHANNELS]; // OCnA and OCnB, by the Uno's numbers
} TimerSpec;

// clang-format off
static const TimerSpec SPECS[TIMER_COUNT] = {
    {0x44, 0x45, 0x45,   {0x46, 0x47, 0x48},       0xFF,   0x0F, 0x07, 0x20, 0, {0, 1, 8, 64, 256, 1024},          {6, 5}},
    {0x80, 0x81, TCCR1C, {0x84, 0x88, 0x8A, 0x86}, 0xFFFF, 0xDF, 0x27, 0x08, 0, {0, 1, 8, 64, 256, 1024},          {9, 10}},
    {0xB0, 0xB1, 0xB1,   {0xB2, 0xB3, 0xB4},       0xFF,   0x0F, 0x07, 0x40, 1, {0, 1, 8, 32, 64, 128, 256, 1024}, {11, 3}},
};
// clang-format on

static uint8_t *registers(const Timers *timers) {
    return timers->chip->avr->data;
}

static bool is_held_in_reset(const Timers *timers, uint8_t prescaler) {
    return registers(timers)[GTCCR] >> prescaler & 1;
}

// The cycles in a tick, or 0 while the timer stands still.
static uint16_t divider_of(const Timers *timers, uint8_t timer) {
    const TimerSpec *spec = &SPECS[timer];
    const uint8_t *data = registers(timers);
    const uint16_t divider = spec->dividers[data[spec->tccrb] & CLOCK_SELECT];
    const bool is_held = divider > 1 && is_held_in_reset(timers, spec->prescaler);
    const bool lacks_crystal = timer == 2 && (data[ASSR] & AS2);
    const bool is_off = timers->is_powered_down || (data[PRR] & spec->prr_bit);
    return is_held || lacks_crystal || is_off ? 0 : divider;
}

// A prescaler runs on whether or not a timer uses it, so a timer's first tick may come early.
static uint64_t cycles_since_tick(const Timers *timers, uint8_t timer, uint16_t divider) {
    return timers->prescalers[SPECS[timer].prescaler] % divider;
}

static void count_until(Timers *timers, uint64_t cycle) {
    const uint64_t cycles = timers->is_powered_down ? 0 : cycle - timers->counted_until;
    timers->counted_until = cycle;
    for (uint8_t timer = 0; timer < TIMER_COUNT; timer++) {
        const uint16_t divider = divider_of(timers, timer);
        if (divider > 0) {
            const uint64_t ticks = (cycles_since_tick(timers, timer, divider) + cycles) / divider;
            registers(timers)[TIFR0 + timer] |=
                counter_run(&timers->counters[timer], ticks) & SPECS[timer].flag_bits;
        }
    }
    for (uint8_t prescaler = 0; prescaler < TIMER_PRESCALERS; prescaler++) {
        timers->prescalers[prescaler] += is_held_in_reset(timers, prescaler) ? 0 : cycles;
    }
}

// The cycle at which this timer next sets one of these flags.
static uint64_t cycle_of_next(const Timers *timers, uint8_t timer, uint8_t flags) {
    const uint16_t divider = flags ? divider_of(timers, timer) : 0;
    const uint64_t ticks = divider ? counter_ticks_until(timers->counters[timer], flags) : 0;
    return ticks > 0
               ? timers->counted_until + ticks * divider - cycles_since_tick(timers, timer, divider)
               : NEVER;
}

// Gives the circuit the compare outputs, and finds out when they next change.
static void update_pins(Timers *timers) {
    uint32_t connected = 0;
    uint32_t high = 0;
    timers->next_edge = NEVER;
    for (uint8_t timer = 0; timer < TIMER_COUNT; timer++) {
        const Counter *counter = &timers->counters[timer];
        uint8_t wanted = 0;
        for (uint8_t channel = 0; channel < COUNTER_CHANNELS; channel++) {
            if (counter_is_connected(counter, channel)) {
                connected |= UINT32_C(1) << SPECS[timer].pins[channel];
                high |= (uint32_t)counter->channels[channel].is_high << SPECS[timer].pins[channel];
                wanted = COUNTER_EDGE;
            }
        }
        const uint64_t edge = cycle_of_next(timers, timer, wanted);
        timers->next_edge = MIN(timers->next_edge, edge);
    }
    circuit_set_timer_pins(timers->circuit, connected, high, timers->counted_until);
}

// Edge by edge, since a pulse can be shorter than an instruction.
static void catch_up(Timers *timers) {
    const uint64_t now = timers->chip->avr->cycle;
    while (timers->next_edge <= now) {
        count_until(timers, timers->next_edge);
        update_pins(timers);
    }
    count_until(timers, now);
}

// The next edge, or the next flag whose interrupt is enabled.
static uint64_t cycle_of_next_event(const Timers *timers) {
    uint64_t soonest = timers->next_edge;
    for (uint8_t timer = 0; timer < TIMER_COUNT; timer++) {
        const uint64_t flag = cycle_of_next(timers, timer, registers(timers)[TIMSK0 + timer]);
        soonest = MIN(soonest, flag);
    }
    return soonest;
}

// simavr clears a flag as it enters the handler.
static void update_interrupts(const Timers *timers) {
    avr_t *avr = timers->chip->avr;
    for (uint8_t index = 0; index < TIMER_VECTORS; index++) {
        avr_int_vector_t *vector = timers->vectors[index];
        const bool is_wanted =
            avr_regbit_get(avr, vector->raised) && avr_regbit_get(avr, vector->enable);
        if (is_wanted != vector->pending) {
            chip_set_interrupt(timers->chip, vector, is_wanted);
        }
    }
}

static avr_cycle_count_t on_event(avr_t *avr, avr_cycle_count_t when, void *timers) {
    (void)avr;
    (void)when;
    catch_up(timers);
    update_interrupts(timers);
    const uint64_t next = cycle_of_next_event(timers);
    return next == NEVER ? 0 : next;
}

// For timers that have just caught up.
static void after_change(Timers *timers) {
    avr_t *avr = timers->chip->avr;
    update_pins(timers);
    update_interrupts(timers);
    const uint64_t next = cycle_of_next_event(timers);
    if (next == NEVER) {
        avr_cycle_timer_cancel(avr, on_event, timers);
    } else {
        avr_cycle_timer_register(avr, next - avr->cycle, on_event, timers);
    }
}

// "Accessing 16-bit Registers": the low byte does the work, and the high one waits in `temp`.
static void write_to_timer(Timers *timers, uint8_t timer, avr_io_addr_t address, uint8_t byte) {
    const TimerSpec *spec = &SPECS[timer];
    uint8_t *data = registers(timers);
    Counter *counter = &timers->counters[timer];
    const bool is_wide = spec->max > 0xFF;
    if (address == TIFR0 + timer) {
        data[address] &= (uint8_t)~opcodes_ones_written(timers->chip, address, byte);
    } else if (address == TIMSK0 + timer) {
        data[address] = byte & spec->flag_bits;
    } else if (address == spec->tccra || address == spec->tccrb) {
        data[address] = byte & (address == spec->tccra ? TCCRA_BITS : spec->tccrb_bits);
        counter_set_mode(counter, (data[spec->tccra] & WGM_IN_TCCRA) |
                                      (data[spec->tccrb] & WGM_IN_TCCRB) >> 1);
        counter->channels[0].output_mode = data[spec->tccra] >> COMA_SHIFT;
        counter->channels[1].output_mode = data[spec->tccra] >> COMB_SHIFT & COM_BITS;
    }
    for (uint8_t channel = 0; channel < COUNTER_CHANNELS; channel++) {
        if (address == spec->force && (byte & FOCA >> channel)) {
            counter_force_output(counter, channel);
        }
    }
    for (CounterValue which = 0; which < COUNTER_VALUES; which++) {
        if (address == spec->values[which]) {
            counter_write(counter, which, (uint16_t)(is_wide ? timers->temp << 8 | byte : byte));
        } else if (is_wide && address == spec->values[which] + 1) {
            timers->temp = byte;
        }
    }
}

static void on_write(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *owner) {
    Timers *timers = owner;
    catch_up(timers);
    if (address == GTCCR) {
        for (uint8_t prescaler = 0; prescaler < TIMER_PRESCALERS; prescaler++) {
            timers->prescalers[prescaler] =
                byte >> prescaler & 1 ? 0 : timers->prescalers[prescaler];
        }
        avr->data[GTCCR] = byte & TSM ? byte & (TSM | PRESCALER_RESETS) : 0;
    } else if (address == PRR || address == ASSR) {
        avr->data[address] = address == ASSR ? byte & (AS2 | EXCLK) : byte;
    }
    for (uint8_t timer = 0; timer < TIMER_COUNT; timer++) {
        if (!(avr->data[PRR] & SPECS[timer].prr_bit)) { // "Power Reduction Register"
            write_to_timer(timers, timer, address, byte);
        }
    }
    after_change(timers);
}

void timers_show_registers(Timers *timers) {
    catch_up(timers);
    for (uint8_t timer = 0; timer < TIMER_COUNT; timer++) {
        const TimerSpec *spec = &SPECS[timer];
        for (CounterValue which = 0; which < COUNTER_VALUES && spec->values[which]; which++) {
            const uint16_t value = timers->counters[timer].values[which];
            registers(timers)[spec->values[which]] = (uint8_t)value;
            if (spec->max > 0xFF) {
                registers(timers)[spec->values[which] + 1] = (uint8_t)(value >> 8);
            }
        }
    }
}

// OCR1A and OCR1B are read without `temp`.
static uint8_t on_read(avr_t *avr, avr_io_addr_t address, void *owner) {
    Timers *timers = owner;
    const avr_io_addr_t tcnt1 = SPECS[1].values[COUNTER_TCNT];
    const avr_io_addr_t icr1 = SPECS[1].values[COUNTER_ICR];
    timers_show_registers(timers);
    if (address == tcnt1 || address == icr1) {
        timers->temp = avr->data[address + 1];
    }
    return address == tcnt1 + 1 || address == icr1 + 1 ? timers->temp : avr->data[address];
}

static void take_register(Timers *timers, int address) {
    chip_take_register(timers->chip, (avr_io_addr_t)address, on_read, on_write, timers);
}

void timers_attach(Timers *timers, Circuit *circuit) {
    Chip *chip = circuit->chip;
    *timers = (Timers){.chip = chip, .circuit = circuit};
    avr_int_vector_t **next_vector = timers->vectors;
    for (uint8_t index = 0; index < chip->avr->interrupts.vector_count; index++) {
        avr_int_vector_t *vector = chip->avr->interrupts.vector[index];
        if (vector->raised.reg >= TIFR0 && vector->raised.reg < TIFR0 + TIMER_COUNT) {
            *next_vector++ = vector;
        }
    }
    take_register(timers, GTCCR);
    take_register(timers, PRR);
    take_register(timers, ASSR);
    take_register(timers, TCCR1C); // it only forces the output pins, and reads as 0
    for (uint8_t timer = 0; timer < TIMER_COUNT; timer++) {
        const TimerSpec *spec = &SPECS[timer];
        take_register(timers, TIFR0 + timer);
        take_register(timers, TIMSK0 + timer);
        take_register(timers, spec->tccra);
        take_register(timers, spec->tccrb);
        for (CounterValue which = 0; which < COUNTER_VALUES && spec->values[which]; which++) {
            take_register(timers, spec->values[which]);
            if (spec->max > 0xFF) {
                take_register(timers, spec->values[which] + 1);
            }
        }
    }
}

// simavr has cleared the registers and cancelled the event.
void timers_after_reset(Timers *timers) {
    timers->counted_until = timers->chip->avr->cycle;
    timers->prescalers[0] = timers->prescalers[1] = 0;
    timers->temp = 0;
    timers->is_powered_down = false;
    for (uint8_t timer = 0; timer < TIMER_COUNT; timer++) {
        timers->counters[timer] = (Counter){.max = SPECS[timer].max};
    }
    update_pins(timers);
}

void timers_set_powered_down(Timers *timers, bool is_powered_down) {
    catch_up(timers);
    timers->is_powered_down = is_powered_down;
    after_change(timers);
}
