// The piezo. D13 has no timer output, so timer 2's interrupt turns it over.
// Datasheet: "8-bit Timer/Counter2", with its "Fast PWM Mode"; "Toggling the Pin" in "I/O-Ports".
#include "drivers.h"

#include <avr/interrupt.h>

#include "../hal.h"
#include "ports.h"

ISR(TIMER2_COMPA_vect) {
    PINB = LAMP_BIT; // writing a one to a PIN register toggles that output
}

void hal_tone(uint8_t pitch) {
    if (pitch == HAL_SILENCE) {
        TIMSK2 = 0;
        TCCR2B = 0;
        PORTB &= (uint8_t)~LAMP_BIT;
        return;
    }
    // Start again at OCR2A. In fast PWM mode a new OCR2A waits until then. In CTC mode it would
    // hold at once, and a count that is already past it would run on to 255.
    TCCR2A = _BV(WGM21) | _BV(WGM20);
    OCR2A = (uint8_t)(pitch / (16000000UL / F_CPU) - 1);
    // Count every 32 cycles: at 16 MHz, `pitch` counts a half wave.
    TCCR2B = _BV(WGM22) | _BV(CS21) | _BV(CS20);
    TIMSK2 = _BV(OCIE2A);
}
