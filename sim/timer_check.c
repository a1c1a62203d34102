// Ends the run when an image relies on a timer in a mode that simavr gets wrong.
// The Arduino core starts timers 1 and 2 in such a mode, so to be in one is no fault by itself.
// Datasheet: each timer's table "Waveform Generation Mode Bit Description".
#include "timer_check.h"

#include <stdio.h>

// Sets of modes. simavr never counts down, as the phase-correct modes do. It ignores ICR1 in
// mode 12, and any change to it in mode 14.
enum {
    RIGHT_IN_8_BITS = 1 << 0 | 1 << 2 | 1 << 3 | 1 << 7,
    RIGHT_IN_16_BITS = 1 << 0 | 1 << 4 | 1 << 5 | 1 << 6 | 1 << 7 | 1 << 15,
};

// A timer is set up by several writes, in any order, so it may pass through a wrong mode.
enum { SET_UP_CYCLES = 256 };

static uint8_t mode_of(avr_timer_t *timer) {
    return avr_regbit_get_array(timer->io.avr, timer->wgm, ARRAY_SIZE(timer->wgm));
}

static bool is_running(avr_timer_t *timer) {
    return avr_regbit_get_array(timer->io.avr, timer->cs, ARRAY_SIZE(timer->cs)) != 0;
}

static bool counts_wrongly(avr_timer_t *timer) {
    const uint16_t right_modes = timer->r_tcnth ? RIGHT_IN_16_BITS : RIGHT_IN_8_BITS;
    return is_running(timer) && !(right_modes >> mode_of(timer) & 1);
}

// In CTC mode simavr overflows at each compare match. The chip does so only at its highest count.
static bool overflows_wrongly(avr_timer_t *timer) {
    return is_running(timer) && timer->mode.kind == avr_timer_wgm_ctc &&
           timer->tov_top != (timer->r_tcnth ? UINT16_MAX : UINT8_MAX);
}

static void refuse(const TimerCheck *check, const char *part) {
    Chip *chip = check->chip;
    chip->fault = FAULT_TIMER_MODE;
    snprintf(chip->timer_fault_text, sizeof chip->timer_fault_text,
             "the image uses %s of timer %c in mode %u, which the simulator gets wrong", part,
             check->timer->name, mode_of(check->timer));
}

// NULL if each enabled interrupt comes as on the chip.
static const char *wrong_interrupt(avr_timer_t *timer) {
    avr_t *avr = timer->io.avr;
    if (counts_wrongly(timer)) {
        return avr->data[timer->overflow.enable.reg] ? "an interrupt" : NULL;
    }
    return overflows_wrongly(timer) && avr_regbit_get(avr, timer->overflow.enable)
               ? "the overflow interrupt"
               : NULL;
}

static avr_cycle_count_t after_set_up(avr_t *avr, avr_cycle_count_t when, void *owner) {
    (void)avr;
    (void)when;
    const TimerCheck *check = owner;
    const char *part = wrong_interrupt(check->timer);
    if (part) {
        refuse(check, part);
    }
    return 0;
}

static void check_interrupts(avr_t *avr, TimerCheck *check) {
    if (!wrong_interrupt(check->timer)) {
        avr_cycle_timer_cancel(avr, after_set_up, check);
    } else if (!avr_cycle_timer_status(avr, after_set_up, check)) {
        avr_cycle_timer_register(avr, SET_UP_CYCLES, after_set_up, check);
    }
}

static void on_write_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *owner) {
    TimerCheck *check = owner;
    check->write_control(avr, address, value, check->timer);
    check_interrupts(avr, check);
}

static void on_write_mask(avr_t *avr, avr_io_addr_t address, uint8_t value, void *check) {
    avr->data[address] = value;
    check_interrupts(avr, check);
}

static uint8_t on_read_count(avr_t *avr, avr_io_addr_t address, void *owner) {
    const TimerCheck *check = owner;
    if (counts_wrongly(check->timer)) {
        refuse(check, "the count");
    }
    return check->read_count(avr, address, check->timer);
}

// CTC mode is often polled for its compare flag, so its false overflow is cleared, not refused.
static uint8_t on_read_flags(avr_t *avr, avr_io_addr_t address, void *owner) {
    const TimerCheck *check = owner;
    if (counts_wrongly(check->timer)) {
        refuse(check, "the flags");
    } else if (overflows_wrongly(check->timer)) {
        avr_regbit_clear(avr, check->timer->overflow.raised);
    }
    return avr->data[address];
}

static void take_reads(TimerCheck *check, avr_io_addr_t address, avr_io_read_t on_read) {
    check->chip->avr->io[AVR_DATA_TO_IO(address)].r.c = on_read;
    check->chip->avr->io[AVR_DATA_TO_IO(address)].r.param = check;
}

void timer_check_attach(TimerCheck checks[TIMER_COUNT], Chip *chip) {
    TimerCheck *check = checks;
    for (avr_io_t *module = NULL; (module = chip_module(chip, "timer", module)); check++) {
        avr_timer_t *timer = (avr_timer_t *)module;
        const avr_io_addr_t control_a = timer->wgm[0].reg;
        const avr_io_addr_t control_b = timer->cs[0].reg;
        *check = (TimerCheck){.chip = chip,
                              .timer = timer,
                              .write_control = chip->avr->io[AVR_DATA_TO_IO(control_a)].w.c,
                              .read_count = chip->avr->io[AVR_DATA_TO_IO(timer->r_tcnt)].r.c};
        chip_take_register(chip, control_a, NULL, on_write_control, check);
        chip_take_register(chip, control_b, NULL, on_write_control, check);
        chip_take_register(chip, timer->overflow.enable.reg, NULL, on_write_mask, check);
        take_reads(check, timer->r_tcnt, on_read_count);
        take_reads(check, timer->overflow.raised.reg, on_read_flags);
    }
}
