// The chip's UART and the serial line to it, bit by bit and with the chip's own small buffers.
#pragma once

#include <simavr/avr_uart.h>

#include "circuit.h"

enum { UART_ANY_BAUD = 0, UART_BACKLOG_SIZE = 65536, UART_RX_DEPTH = 3 };
// Add this to a byte to send it with a broken stop bit.
enum { UART_FRAMING_ERROR = 0x100 };

typedef struct {
    uint16_t byte;
    uint8_t bits_sent;
    uint32_t bit_cycles; // as the chip was set when the byte began
    bool busy;
    uint64_t last_bit_cycle;
} Wire;

typedef struct {
    Chip *chip;
    Circuit *circuit;
    avr_uart_t *vectors;
    uint32_t baud; // of the far end; with UART_ANY_BAUD it follows the speed that the chip sets

    uint16_t backlog[UART_BACKLOG_SIZE]; // what the far end has still to send
    size_t backlog_start, backlog_count;
    Wire to_chip;
    uint16_t received[UART_RX_DEPTH];
    uint8_t received_count;
    bool is_heard;    // the receiver was running at the start bit of the byte on the wire
    bool has_overrun; // and that start bit cost a byte

    Wire from_chip;
    uint8_t waiting_byte;
    bool byte_waits;
    bool has_sent_all; // the TXC flag
    void (*on_output)(void *listener, uint8_t byte);
    void *listener;
} Uart;

void uart_attach(Uart *uart, Circuit *circuit);
void uart_after_reset(Uart *uart);
// Bytes go out one after the other with no pause. Past UART_BACKLOG_SIZE they are dropped.
void uart_send(Uart *uart, uint16_t byte);
// Forgets what has not been sent yet.
void uart_drop_backlog(Uart *uart);
// The speed that the chip is set to.
uint32_t uart_chip_baud(const Uart *uart);
// The length of a bit that the far end sends.
uint32_t uart_line_bit_cycles(const Uart *uart);
// Whether the chip is set close enough to `baud`.
bool uart_speeds_agree(const Uart *uart);
// By its registers. In power-down it hears nothing all the same.
bool uart_receiver_is_on(const Uart *uart);
// Whether a byte would bring an interrupt, and so wake the chip.
bool uart_can_interrupt(const Uart *uart);
// The cycles since either direction carried a byte.
uint64_t uart_quiet_cycles(const Uart *uart);
// The same for the direction from the chip alone.
uint64_t uart_chip_quiet_cycles(const Uart *uart);
