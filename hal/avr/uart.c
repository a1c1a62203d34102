// The serial port: 8N1, driven by interrupts in both directions.
// Datasheet: "USART0", with its "Receiver Error Flags" and "Transmitter Flags and Interrupts".
#include "drivers.h"

#include "../baud.h"

// For setbaud.h. The tolerance is in percent, and lets 115200 pass, which is 2.1% off at 16 MHz.
#define BAUD SERIAL_BAUD
#define BAUD_TOL 3

#include <avr/interrupt.h>
#include <util/atomic.h>
#include <util/setbaud.h>

#include "../hal.h"

enum { LISTENING = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0) };

// One place in the ring stays empty, to tell full from empty.
enum { RX_SIZE = HAL_SERIAL_QUEUE_SIZE + 1 };
_Static_assert(RX_SIZE <= 256, "The serial queue is indexed by one byte: it holds 255 at most.");

static volatile uint8_t rx_ring[RX_SIZE], rx_head, rx_tail;
static uint8_t rx_newest; // the last byte that was queued
static volatile bool rx_lost, rx_has_had_byte;
static volatile uint16_t rx_time;
static volatile uint16_t rx_distrust_ms; // 0 while bytes are trusted

// The next byte to send; it is there for as long as the UDRE interrupt is enabled. The UART holds
// two more, which keeps the line busy during a calculation, so sending needs no ring.
static volatile uint8_t tx_byte;

static inline uint8_t rx_next(uint8_t index) {
    return index == RX_SIZE - 1 ? 0 : (uint8_t)(index + 1);
}

void uart_init(void) {
    UBRR0 = UBRR_VALUE;
    UCSR0A = USE_2X << U2X0; // the bootloader may have left it set
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = LISTENING;
}

ISR(USART_RX_vect) {
    const uint8_t errors = UCSR0A & (_BV(FE0) | _BV(DOR0)); // valid only until UDR0 is read
    const uint8_t head = rx_head;
    const uint8_t next = rx_next(head);
    const uint8_t byte = UDR0;
    const bool repeats_enq = byte == HAL_SERIAL_ENQ && rx_newest == byte && head != rx_tail;
    if (errors || rx_lost || rx_distrust_ms > 0 || (next == rx_tail && !repeats_enq)) {
        rx_lost = true;
    } else if (!repeats_enq) {
        rx_ring[head] = byte;
        rx_newest = byte;
        rx_head = next;
    }
    if (!errors) {
        rx_has_had_byte = true;
    }
    rx_time = panel_milliseconds;
    system_must_wake = true;
}

ISR(USART_UDRE_vect) {
    UDR0 = tx_byte;
    UCSR0B = LISTENING;
    system_must_wake = true;
}

void uart_note_loss(void) {
    rx_lost = true;
}

void uart_distrust_for(uint16_t milliseconds) {
    ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
        rx_distrust_ms = milliseconds;
        rx_time = panel_milliseconds;
    }
}

int16_t hal_serial_get(void) {
    // Read first: once it is set nothing more is queued, so an empty ring then holds no good byte.
    const bool lost = rx_lost;
    const uint8_t tail = rx_tail;
    if (tail != rx_head) {
        const uint8_t byte = rx_ring[tail];
        rx_tail = rx_next(tail);
        return byte;
    }
    if (rx_distrust_ms > 0 && (lost || hal_serial_silence_ms() > rx_distrust_ms)) {
        uart_distrust_for(0);
    }
    if (lost) {
        rx_lost = false;
        return HAL_SERIAL_LOST;
    }
    return HAL_SERIAL_NONE;
}

bool hal_serial_has_had_byte(void) {
    return rx_has_had_byte;
}

uint16_t hal_serial_silence_ms(void) {
    uint16_t silence;
    ATOMIC_BLOCK(ATOMIC_FORCEON) {
        silence = panel_milliseconds - rx_time;
    }
    return silence;
}

bool hal_serial_put(uint8_t byte) {
    if (UCSR0B & _BV(UDRIE0)) {
        return false;
    }
    tx_byte = byte;
    UCSR0B = LISTENING | _BV(UDRIE0);
    return true;
}
