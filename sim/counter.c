// What a timer does at each tick of its clock, in each mode. timers.c joins it to the chip.
// Datasheet: each timer's "Modes of Operation" and "Timer/Counter Timing Diagrams". As those show,
// a flag is set by the tick that leaves a count, not by the one that reaches it.
#include "counter.h"

#include <stddef.h>
#include <sys/param.h>

// The last two count up and down. Normal mode is CTC with TOP at the maximum.
typedef enum { CTC, FAST_PWM, PHASE_CORRECT, FREQUENCY_CORRECT } Waveform;
enum { TOP_IS_OCRA = 1, TOP_IS_ICR = 2 };
enum { A, B };
// "Compare Output Mode": what a match does. In the PWM modes, that is a match on the way up.
enum { DISCONNECTED, TOGGLE, CLEAR, SET };

typedef struct {
    Waveform waveform;
    uint16_t top; // fixed, or one of those two
    bool is_reserved;
    bool toggles_a; // in PWM, where TOGGLE otherwise leaves the output disconnected
} Mode;

// "Waveform Generation Mode Bit Description". A reserved mode counts as mode 0 does.
// clang-format off
static const Mode MODES_OF_8_BITS[] = {
    [0] = {CTC, .top = 0xFF},
    [1] = {PHASE_CORRECT, .top = 0xFF},
    [2] = {CTC, .top = TOP_IS_OCRA},
    [3] = {FAST_PWM, .top = 0xFF},
    [4] = {CTC, .top = 0xFF, .is_reserved = true},
    [5] = {PHASE_CORRECT, .top = TOP_IS_OCRA, .toggles_a = true},
    [6] = {CTC, .top = 0xFF, .is_reserved = true},
    [7] = {FAST_PWM, .top = TOP_IS_OCRA, .toggles_a = true},
};
static const Mode MODES_OF_16_BITS[] = {
    [0] = {CTC, .top = 0xFFFF},
    [1] = {PHASE_CORRECT, .top = 0xFF},
    [2] = {PHASE_CORRECT, .top = 0x1FF},
    [3] = {PHASE_CORRECT, .top = 0x3FF},
    [4] = {CTC, .top = TOP_IS_OCRA},
    [5] = {FAST_PWM, .top = 0xFF},
    [6] = {FAST_PWM, .top = 0x1FF},
    [7] = {FAST_PWM, .top = 0x3FF},
    [8] = {FREQUENCY_CORRECT, .top = TOP_IS_ICR},
    [9] = {FREQUENCY_CORRECT, .top = TOP_IS_OCRA, .toggles_a = true},
    [10] = {PHASE_CORRECT, .top = TOP_IS_ICR},
    [11] = {PHASE_CORRECT, .top = TOP_IS_OCRA, .toggles_a = true},
    [12] = {CTC, .top = TOP_IS_ICR},
    [13] = {CTC, .top = 0xFFFF, .is_reserved = true},
    [14] = {FAST_PWM, .top = TOP_IS_ICR, .toggles_a = true},
    [15] = {FAST_PWM, .top = TOP_IS_OCRA, .toggles_a = true},
};
// clang-format on

static Mode mode_of(const Counter *counter) {
    return (counter->max == 0xFF ? MODES_OF_8_BITS : MODES_OF_16_BITS)[counter->mode];
}

bool counter_is_reserved(const Counter *counter) {
    const Mode mode = mode_of(counter);
    const bool toggles_b_in_pwm =
        counter->channels[B].output_mode == TOGGLE && mode.waveform != CTC;
    return mode.is_reserved || (counter->max == 0xFF && toggles_b_in_pwm);
}

bool counter_top_is_icr(const Counter *counter) {
    return mode_of(counter).top == TOP_IS_ICR;
}

static bool has_fixed_top(Mode mode) {
    return mode.top != TOP_IS_OCRA && mode.top != TOP_IS_ICR;
}

static bool has_two_slopes(Mode mode) {
    return mode.waveform == PHASE_CORRECT || mode.waveform == FREQUENCY_CORRECT;
}

static uint16_t top_of(const Counter *counter) {
    const uint16_t top = mode_of(counter).top;
    if (top == TOP_IS_OCRA) {
        return counter->channels[A].compare;
    }
    return top == TOP_IS_ICR ? counter->values[COUNTER_ICR] : top;
}

// The column "Update of OCRx at": at once in CTC, at TOP in phase correct PWM, else at BOTTOM.
static void update_compares_in(Waveform waveform, Counter *counter) {
    if (mode_of(counter).waveform == waveform) {
        counter->channels[A].compare = counter->values[COUNTER_OCRA];
        counter->channels[B].compare = counter->values[COUNTER_OCRB];
    }
}

void counter_set_mode(Counter *counter, uint8_t mode) {
    counter->mode = mode;
    counter->is_counting_down = counter->is_counting_down && has_two_slopes(mode_of(counter));
    update_compares_in(CTC, counter);
}

void counter_write(Counter *counter, CounterValue which, uint16_t value) {
    const Mode mode = mode_of(counter);
    if (which == COUNTER_TCNT) {
        counter->is_match_blocked = true; // "Compare Match Blocking by TCNTn Write"
    } else if (which == COUNTER_ICR && mode.top != TOP_IS_ICR) {
        return; // "Input Capture Unit": it can be written only while it is TOP
    } else if (has_fixed_top(mode)) {
        value &= mode.top; // "Fast PWM Mode": the unused bits are masked
    }
    counter->values[which] = value;
    update_compares_in(CTC, counter);
}

bool counter_is_connected(const Counter *counter, uint8_t channel) {
    const uint8_t output_mode = counter->channels[channel].output_mode;
    if (output_mode != TOGGLE) {
        return output_mode != DISCONNECTED;
    }
    return mode_of(counter).waveform == CTC || (channel == A && mode_of(counter).toggles_a);
}

static bool level_after_match(Channel channel) {
    return channel.output_mode == TOGGLE ? !channel.is_high : channel.output_mode == SET;
}

// "Force Output Compare": it sets no flag, and the PWM modes ignore it.
void counter_force_output(Counter *counter, uint8_t channel) {
    if (mode_of(counter).waveform == CTC && counter_is_connected(counter, channel)) {
        counter->channels[channel].is_high = level_after_match(counter->channels[channel]);
    }
}

// What a tick has found at the count that it left.
typedef struct {
    uint16_t count;
    bool can_match, is_at_top;
    uint8_t flags;
} Tick;

// The level of a connected output after that tick. In PWM, CLEAR gives pulses like these, and SET
// turns them over:
//
//                  fast PWM            two slopes
//     count        0 1 2 3 0 1 2 3     0 1 2 3 2 1 0 1 2 3
//     OCR = 0      H . . . H . . .     . . . . . . . . . .
//     OCR = 1      H H . . H H . .     H H . . . . H H . .
//     OCR = TOP    H H H H H H H H     H H H H H H H H H H
static bool level_after(const Counter *counter, uint8_t channel, Tick last) {
    const Mode mode = mode_of(counter);
    const Channel output = counter->channels[channel];
    const bool is_inverted = output.output_mode == SET;
    if (has_two_slopes(mode) && output.output_mode != TOGGLE) {
        // A compare value that this tick has loaded holds already. TOP also makes up for a match
        // that was missed on the way up, "to guarantee symmetry around BOTTOM".
        if (last.is_at_top && output.compare <= top_of(counter)) {
            return (output.compare == top_of(counter)) != is_inverted;
        }
        const bool matches = last.can_match && last.count == output.compare;
        return matches ? counter->is_counting_down != is_inverted : output.is_high;
    }
    const bool is_at_bottom = counter->values[COUNTER_TCNT] == 0;
    if (mode.waveform == FAST_PWM && output.output_mode != TOGGLE && is_at_bottom) {
        return !is_inverted;
    }
    return last.flags & COUNTER_OCFA << channel ? level_after_match(output) : output.is_high;
}

// Returns EDGE or 0.
static uint8_t move_outputs(Counter *counter, Tick last) {
    uint8_t edge = 0;
    for (uint8_t channel = 0; channel < COUNTER_CHANNELS; channel++) {
        bool *is_high = &counter->channels[channel].is_high;
        if (counter_is_connected(counter, channel) &&
            level_after(counter, channel, last) != *is_high) {
            *is_high = !*is_high;
            edge = COUNTER_EDGE;
        }
    }
    return edge;
}

// "Normal Mode", "Clear Timer on Compare Match (CTC) Mode" and "Fast PWM Mode". Returns TOV or 0.
static uint8_t count_up(Counter *counter, bool is_at_top) {
    uint16_t *count = &counter->values[COUNTER_TCNT];
    const bool is_at_max = *count == counter->max;
    if (is_at_top || is_at_max) {
        *count = 0;
        update_compares_in(FAST_PWM, counter);
    } else {
        ++*count;
    }
    const bool overflows = mode_of(counter).waveform == FAST_PWM ? is_at_top : is_at_max;
    return overflows ? COUNTER_TOV : 0;
}

// "Phase Correct PWM Mode" and "Phase and Frequency Correct PWM Mode". Returns TOV or 0.
// Any tick at 0 overflows, the first after a start too. The datasheet is silent on that one, but
// owners of real Unos see it.
static uint8_t count_up_and_down(Counter *counter, bool is_at_top) {
    uint16_t *count = &counter->values[COUNTER_TCNT];
    if (is_at_top) {
        counter->is_counting_down = true;
        update_compares_in(PHASE_CORRECT, counter);
    }
    if (*count == 0) {
        counter->is_counting_down = false;
        update_compares_in(FREQUENCY_CORRECT, counter);
        *count = top_of(counter) > 0 ? 1 : 0;
        return COUNTER_TOV;
    }
    *count = (uint16_t)(*count + (counter->is_counting_down ? -1 : 1)) & counter->max;
    return 0;
}

// Returns the flags that it sets. A TOP that is not fixed is found by a match, so it can be missed.
static uint8_t tick(Counter *counter) {
    const Mode mode = mode_of(counter);
    const uint16_t count = counter->values[COUNTER_TCNT];
    const bool can_match = !counter->is_match_blocked;
    const bool is_at_top = count == top_of(counter) && !counter->is_counting_down &&
                           (can_match || has_fixed_top(mode));
    counter->is_match_blocked = false;
    const uint8_t flags = (can_match && count == counter->channels[A].compare ? COUNTER_OCFA : 0) |
                          (can_match && count == counter->channels[B].compare ? COUNTER_OCFB : 0) |
                          (is_at_top && mode.top == TOP_IS_ICR ? COUNTER_ICF : 0);
    const uint8_t overflow =
        has_two_slopes(mode) ? count_up_and_down(counter, is_at_top) : count_up(counter, is_at_top);
    return flags | overflow | move_outputs(counter, (Tick){count, can_match, is_at_top, flags});
}

// Passes over ticks that only move the count, up to `most` of them. Returns how many.
static uint16_t skip_plain_ticks(Counter *counter, uint64_t most) {
    const uint16_t stops[] = {counter->channels[A].compare, counter->channels[B].compare, 0,
                              top_of(counter)};
    const int32_t direction = counter->is_counting_down ? -1 : 1;
    const int32_t count = counter->values[COUNTER_TCNT];
    int32_t nearest = counter->is_counting_down ? count : counter->max - count;
    for (size_t stop = 0; stop < sizeof stops / sizeof *stops; stop++) {
        const int32_t distance = (stops[stop] - count) * direction;
        nearest = distance >= 0 ? MIN(nearest, distance) : nearest;
    }
    const uint16_t ticks = counter->is_match_blocked ? 0 : (uint16_t)MIN((uint64_t)nearest, most);
    counter->values[COUNTER_TCNT] = (uint16_t)(count + ticks * direction);
    return ticks;
}

uint8_t counter_run(Counter *counter, uint64_t ticks) {
    uint8_t flags = 0;
    while (ticks > 0) {
        ticks -= skip_plain_ticks(counter, ticks - 1) + 1U;
        flags |= tick(counter);
    }
    return flags;
}

// Left alone, a counter repeats itself after five slopes at most: past a missed TOP, up and down
// with the old compare values, and up and down with the new. A slope has four stops at most.
uint32_t counter_ticks_until(Counter counter, uint8_t flags) {
    enum { MOST_STOPS = 1 + 5 * 4 }; // and one for a blocked match
    uint32_t ticks = 0;
    for (uint8_t stop = 0; stop < MOST_STOPS; stop++) {
        ticks += skip_plain_ticks(&counter, UINT16_MAX) + 1U;
        if (tick(&counter) & flags) {
            return ticks;
        }
    }
    return 0;
}
