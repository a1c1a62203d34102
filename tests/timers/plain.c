// The three timers in the plainest way, one cycle at a time. It shares no code with sim/.
#include "plain.h"

#include <stddef.h>

static const uint8_t PRR_BITS[PLAIN_TIMERS] = {1 << 5, 1 << 3, 1 << 6};

static bool is_among(uint8_t mode, uint16_t set_of_modes) {
    return set_of_modes >> mode & 1;
}

static PlainMode mode_of_8_bits(uint8_t mode) {
    const PlainKind pwm = mode & 2 ? PLAIN_FAST : PLAIN_PHASE;
    return (PlainMode){mode, mode & 1 ? pwm : PLAIN_NO_PWM, 0xFF,
                       is_among(mode, 1 << 2 | 1 << 5 | 1 << 7), false};
}

static PlainMode mode_of_16_bits(uint8_t mode) {
    PlainMode found = {mode, PLAIN_NO_PWM, 0xFFFF,
                       is_among(mode, 1 << 4 | 1 << 9 | 1 << 11 | 1 << 15),
                       is_among(mode, 1 << 8 | 1 << 10 | 1 << 12 | 1 << 14)};
    if (mode < 8 && mode % 4 != 0) { // 8, 9 or 10 bits
        found.top = (uint16_t)((128 << mode % 4) - 1);
        found.kind = mode < 4 ? PLAIN_PHASE : PLAIN_FAST;
    } else if (mode >= 8 && mode < 12) {
        found.kind = mode < 10 ? PLAIN_PHASE_AND_FREQUENCY : PLAIN_PHASE;
    } else if (mode >= 14) {
        found.kind = PLAIN_FAST;
    }
    return found;
}

PlainMode plain_mode(const Plain *plain, uint8_t number) {
    const PlainTimer *timer = &plain->timers[number];
    const uint8_t bits = (uint8_t)((timer->tccra & 3) + 4 * (timer->tccrb >> 3 & 3));
    PlainMode mode = number == 1 ? mode_of_16_bits(bits) : mode_of_8_bits(bits);
    if (mode.top_is_ocra || mode.top_is_icr) {
        mode.top = mode.top_is_ocra ? timer->ocra : timer->icr;
    }
    return mode;
}

static void load_buffers(PlainTimer *timer) {
    timer->ocra = timer->ocra_buffer;
    timer->ocrb = timer->ocrb_buffer;
}

static void count_one_slope(PlainTimer *timer, PlainMode mode, bool is_at_top, uint16_t max) {
    if (mode.kind == PLAIN_FAST ? is_at_top : timer->tcnt == max) {
        timer->tifr |= TOV;
    }
    timer->tcnt = is_at_top ? 0 : (timer->tcnt + 1) & max;
    if (timer->tcnt == 0) {
        load_buffers(timer);
    }
}

static void count_two_slopes(Plain *plain, uint8_t number, bool is_at_top, uint16_t max) {
    PlainTimer *timer = &plain->timers[number];
    const bool is_at_bottom = timer->tcnt == 0;
    if (plain_mode(plain, number).kind == PLAIN_PHASE ? is_at_top : is_at_bottom) {
        load_buffers(timer);
    }
    timer->tifr |= is_at_bottom ? TOV : 0;
    timer->goes_down = (timer->goes_down || is_at_top) && !is_at_bottom;
    if (timer->goes_down) {
        timer->tcnt--;
    } else if (!(is_at_bottom && plain_mode(plain, number).top == 0)) {
        timer->tcnt = (timer->tcnt + 1) & max;
    }
}

// The COM bits, or 0 where they leave the pin to its port.
static uint8_t output_mode(const Plain *plain, uint8_t number, uint8_t channel) {
    const uint8_t bits = plain->timers[number].tccra >> (6 - 2 * channel) & 3;
    if (bits != 1) {
        return bits;
    }
    const PlainMode mode = plain_mode(plain, number);
    return mode.kind == PLAIN_NO_PWM || (channel == 0 && (mode.top_is_ocra || mode.number == 14));
}

static void match(bool *output, uint8_t bits) {
    *output = bits == 1 ? !*output : bits == 3;
}

// `before` is the timer as it was before this count.
static void move_output(Plain *plain, uint8_t number, uint8_t channel, const PlainTimer *before,
                        bool is_at_top) {
    PlainTimer *timer = &plain->timers[number];
    bool *output = &timer->outputs[channel];
    const PlainMode mode = plain_mode(plain, number);
    const uint8_t bits = output_mode(plain, number, channel);
    const bool is_two_slope_pwm = mode.kind >= PLAIN_PHASE && bits >= 2;
    const PlainTimer *compared = is_two_slope_pwm ? timer : before;
    const uint16_t ocr = channel == 0 ? compared->ocra : compared->ocrb;
    if (bits > 0 && !before->was_written && before->tcnt == ocr) {
        match(output, is_two_slope_pwm && timer->goes_down ? bits ^ 1 : bits);
    }
    if (is_two_slope_pwm && is_at_top && ocr <= mode.top) {
        match(output, ocr == mode.top ? bits ^ 1 : bits);
    }
    if (mode.kind == PLAIN_FAST && bits >= 2 && timer->tcnt == 0) {
        match(output, bits ^ 1);
    }
}

uint32_t plain_high_pins(const Plain *plain) {
    static const uint8_t PINS[PLAIN_TIMERS][2] = {{6, 5}, {9, 10}, {11, 3}};
    uint32_t pins = 0;
    for (uint8_t number = 0; number < PLAIN_TIMERS; number++) {
        for (uint8_t channel = 0; channel < 2; channel++) {
            if (plain->timers[number].outputs[channel] && output_mode(plain, number, channel)) {
                pins |= 1U << PINS[number][channel];
            }
        }
    }
    return pins;
}

static void count(Plain *plain, uint8_t number) {
    PlainTimer *timer = &plain->timers[number];
    const PlainMode mode = plain_mode(plain, number);
    const PlainTimer before = *timer;
    const bool misses_top = timer->was_written && (mode.top_is_ocra || mode.top_is_icr);
    const bool is_at_top = timer->tcnt == mode.top && !timer->goes_down && !misses_top;
    if (!timer->was_written) {
        timer->tifr |= timer->tcnt == timer->ocra ? OCFA : 0;
        timer->tifr |= timer->tcnt == timer->ocrb ? OCFB : 0;
    }
    timer->tifr |= is_at_top && mode.top_is_icr ? ICF : 0;
    timer->was_written = false;
    if (mode.kind >= PLAIN_PHASE) {
        count_two_slopes(plain, number, is_at_top, number == 1 ? 0xFFFF : 0xFF);
    } else {
        count_one_slope(timer, mode, is_at_top, number == 1 ? 0xFFFF : 0xFF);
    }
    move_output(plain, number, 0, &before, is_at_top);
    move_output(plain, number, 1, &before, is_at_top);
}

static bool has_tick(const Plain *plain, uint8_t number) {
    static const uint16_t SHARED_TAPS[] = {0, 0, 7, 63, 255, 1023, 0, 0};
    static const uint16_t TIMER_2_TAPS[] = {0, 0, 7, 31, 63, 127, 255, 1023};
    const uint8_t clock = plain->timers[number].tccrb & 7;
    if (clock == 0 || (plain->prr & PRR_BITS[number]) || (number == 2 && (plain->assr & 0x20))) {
        return false;
    }
    if (clock == 1) {
        return true;
    }
    if (number == 2) {
        return !(plain->gtccr & 2) && (plain->timer_2_prescaler & TIMER_2_TAPS[clock]) == 0;
    }
    return clock <= 5 && !(plain->gtccr & 1) && (plain->shared_prescaler & SHARED_TAPS[clock]) == 0;
}

void plain_run_until(Plain *plain, uint64_t cycle) {
    for (; plain->cycle < cycle; plain->cycle++) {
        plain->shared_prescaler += !(plain->gtccr & 1);
        plain->timer_2_prescaler += !(plain->gtccr & 2);
        for (uint8_t number = 0; number < PLAIN_TIMERS; number++) {
            if (has_tick(plain, number)) {
                count(plain, number);
            }
        }
    }
}

static void force_outputs(Plain *plain, uint8_t number, uint8_t foc_bits) {
    for (uint8_t channel = 0; channel < 2; channel++) {
        const uint8_t bits = output_mode(plain, number, channel);
        if (bits > 0 && (foc_bits & 0x80 >> channel)) {
            match(&plain->timers[number].outputs[channel], bits);
        }
    }
}

static void write_to_timer(Plain *plain, uint8_t number, uint8_t address, uint8_t byte) {
    PlainTimer *timer = &plain->timers[number];
    const TimerAddresses *at = &ADDRESSES[number];
    const PlainMode mode = plain_mode(plain, number);
    const uint16_t value = (uint16_t)(number == 1 ? plain->temp * 256 + byte : byte);
    const uint16_t masked = mode.top_is_ocra || mode.top_is_icr ? value : value & mode.top;
    if (address == at->tccra) {
        timer->tccra = byte & 0xF3;
    } else if (address == at->tccrb) {
        timer->tccrb = byte & (number == 1 ? 0xDF : 0x0F);
    } else if (address == TIFR0 + number) {
        timer->tifr &= (uint8_t)~byte;
    } else if (address == TIMSK0 + number) {
        timer->timsk = byte & (TOV | OCFA | OCFB | (number == 1 ? ICF : 0));
    } else if (address == at->tcnt) {
        timer->tcnt = value;
        timer->was_written = true;
    } else if (address == at->ocra) {
        timer->ocra_buffer = masked;
    } else if (address == at->ocrb) {
        timer->ocrb_buffer = masked;
    } else if (address == at->icr && mode.top_is_icr) {
        timer->icr = value;
    } else if (number == 1 && address > at->tcnt && address <= at->ocrb + 1 && address % 2 == 1) {
        plain->temp = byte;
    }
    if (plain_mode(plain, number).kind == PLAIN_NO_PWM) {
        load_buffers(timer);
        force_outputs(plain, number, address == (number == 1 ? TCCR1C : at->tccrb) ? byte : 0);
    }
    timer->goes_down &= plain_mode(plain, number).kind >= PLAIN_PHASE;
}

void plain_write(Plain *plain, uint8_t address, uint8_t byte) {
    if (address == GTCCR) {
        plain->shared_prescaler *= !(byte & 1);
        plain->timer_2_prescaler *= !(byte & 2);
        plain->gtccr = byte >= 0x80 ? byte & 0x83 : 0;
    } else if (address == PRR) {
        plain->prr = byte;
    } else if (address == ASSR) {
        plain->assr = byte & 0x60;
    }
    for (uint8_t number = 0; number < PLAIN_TIMERS; number++) {
        if (!(plain->prr & PRR_BITS[number])) {
            write_to_timer(plain, number, address, byte);
        }
    }
}

uint8_t plain_read(Plain *plain, uint8_t address) {
    const PlainTimer *wide = &plain->timers[1];
    if (address == ADDRESSES[1].tcnt || address == ADDRESSES[1].icr) {
        plain->temp = (uint8_t)((address == ADDRESSES[1].tcnt ? wide->tcnt : wide->icr) >> 8);
    }
    uint16_t memory[256] = {[GTCCR] = plain->gtccr, [PRR] = plain->prr, [ASSR] = plain->assr};
    for (uint8_t number = 0; number < PLAIN_TIMERS; number++) {
        const PlainTimer *timer = &plain->timers[number];
        const TimerAddresses *at = &ADDRESSES[number];
        memory[TIFR0 + number] = timer->tifr;
        memory[TIMSK0 + number] = timer->timsk;
        memory[at->tccra] = timer->tccra;
        memory[at->tccrb] = timer->tccrb;
        memory[at->tcnt] = timer->tcnt;
        memory[at->ocra] = timer->ocra_buffer;
        memory[at->ocrb] = timer->ocrb_buffer;
        memory[at->icr] = timer->icr;
    }
    memory[ADDRESSES[1].tcnt + 1] = memory[ADDRESSES[1].icr + 1] = plain->temp;
    memory[ADDRESSES[1].ocra + 1] = wide->ocra_buffer >> 8;
    memory[ADDRESSES[1].ocrb + 1] = wide->ocrb_buffer >> 8;
    return (uint8_t)memory[address];
}

uint8_t plain_take_interrupt(Plain *plain) {
    enum { FIRST_VECTOR = 7 };
    static const struct {
        uint8_t timer, flag;
    } VECTORS[] = {{2, OCFA}, {2, OCFB}, {2, TOV},  {1, ICF},  {1, OCFA},
                   {1, OCFB}, {1, TOV},  {0, OCFA}, {0, OCFB}, {0, TOV}};
    for (size_t index = 0; index < sizeof VECTORS / sizeof *VECTORS; index++) {
        PlainTimer *timer = &plain->timers[VECTORS[index].timer];
        if (timer->tifr & timer->timsk & VECTORS[index].flag) {
            timer->tifr ^= VECTORS[index].flag;
            return (uint8_t)(FIRST_VECTOR + index);
        }
    }
    return 0;
}
