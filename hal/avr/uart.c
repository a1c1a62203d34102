// The serial port: 9600 baud, 8N1, and an interrupt-fed ring in each direction.
#define BAUD 9600

#include <avr/interrupt.h>
#include <util/atomic.h>
#include <util/setbaud.h>

#include "../hal.h"
#include "../pins.h"
#include "shared.h"

// One place in each ring stays empty, to tell full from empty. Printing waits for room, so the
// sending ring only has to bridge the longest calculation.
enum { RX_SIZE = HAL_SERIAL_QUEUE_SIZE + 1, TX_SIZE = 4 };

static volatile uint8_t rx_ring[RX_SIZE], rx_head, rx_tail;
static volatile uint8_t tx_ring[TX_SIZE], tx_head, tx_tail;
static volatile bool rx_lost;
static volatile uint16_t rx_time;

static inline uint8_t rx_next(uint8_t index) {
    return index == RX_SIZE - 1 ? 0 : (uint8_t)(index + 1);
}

static inline uint8_t tx_next(uint8_t index) {
    return (uint8_t)(index + 1) % TX_SIZE;
}

void uart_init(void) {
    PORTD |= _BV(PIN_RX); // pulled up, so that an open line brings no noise
    UBRR0 = UBRR_VALUE;
    UCSR0A = USE_2X << U2X0; // the bootloader may have left it set
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0);
}

ISR(USART_RX_vect) {
    const uint8_t errors = UCSR0A & (_BV(FE0) | _BV(DOR0)); // valid only until UDR0 is read
    const uint8_t head = rx_head;
    rx_ring[head] = UDR0;
    if (errors || rx_lost || rx_next(head) == rx_tail) {
        rx_lost = true;
    } else {
        rx_head = rx_next(head);
    }
    rx_time = panel_milliseconds;
    NEWS_REGISTER |= NEWS_BIT;
}

ISR(USART_UDRE_vect) {
    const uint8_t tail = tx_tail;
    if (tail == tx_head) {
        UCSR0B &= (uint8_t)~_BV(UDRIE0);
        return;
    }
    UDR0 = tx_ring[tail];
    tx_tail = tx_next(tail);
    NEWS_REGISTER |= NEWS_BIT;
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
    if (lost) {
        rx_lost = false;
        return HAL_SERIAL_LOST;
    }
    return HAL_SERIAL_NONE;
}

uint16_t hal_serial_silence_ms(void) {
    uint16_t silence;
    ATOMIC_BLOCK(ATOMIC_FORCEON) {
        silence = panel_milliseconds - rx_time;
    }
    return silence;
}

bool hal_serial_put(uint8_t byte) {
    const uint8_t head = tx_head;
    if (tx_next(head) == tx_tail) {
        return false;
    }
    tx_ring[head] = byte;
    tx_head = tx_next(head);
    UCSR0B |= _BV(UDRIE0);
    return true;
}
