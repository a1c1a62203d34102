// The chip's UART and the serial line to it, bit by bit and with the chip's own small buffers.
// It replaces simavr's, which takes 11 bit times for a byte and hides overruns in a long queue.
#include "uart.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { UCSRA = 0xC0, UCSRB = 0xC1, UCSRC = 0xC2, UBRRL = 0xC4, UBRRH = 0xC5, UDR = 0xC6 };
enum { U2X = 0x02, DOR = 0x08, FE = 0x10, UDRE = 0x20, TXC = 0x40, RXC = 0x80 };
enum { UCSZ2 = 0x04, TXEN = 0x08, RXEN = 0x10, UDRIE = 0x20, TXCIE = 0x40, RXCIE = 0x80 };
enum { PRR = 0x64, PRUSART0 = 0x02 };
enum { FORMAT_8N1 = 0x06, FRAME_BITS = 10, BAUD_TOLERANCE_PERCENT = 3, AFTER_OVERRUN = 0x200 };

static uint8_t *registers(const Uart *uart) {
    return uart->chip->avr->data;
}

static uint32_t chip_bit_cycles(const Uart *uart) {
    const uint8_t *data = registers(uart);
    return ((uint32_t)(data[UBRRH] << 8 | data[UBRRL]) + 1) * (data[UCSRA] & U2X ? 8 : 16);
}

uint32_t uart_line_bit_cycles(const Uart *uart) {
    return uart->baud == UART_ANY_BAUD ? chip_bit_cycles(uart)
                                       : (CHIP_HZ + uart->baud / 2) / uart->baud;
}

uint32_t uart_chip_baud(const Uart *uart) {
    return CHIP_HZ / chip_bit_cycles(uart);
}

bool uart_speeds_agree(const Uart *uart) {
    const int64_t wanted = uart_line_bit_cycles(uart);
    return llabs(chip_bit_cycles(uart) - wanted) * 100 <= wanted * BAUD_TOLERANCE_PERCENT;
}

static void check_format(Uart *uart) {
    if (registers(uart)[UCSRC] != FORMAT_8N1 || (registers(uart)[UCSRB] & UCSZ2)) {
        uart->chip->fault = FAULT_SERIAL_FORMAT;
    } else if (!uart_speeds_agree(uart)) {
        uart->chip->fault = FAULT_SERIAL_SPEED;
    }
}

static void update_interrupts(Uart *uart) {
    const uint8_t control = registers(uart)[UCSRB];
    chip_set_interrupt(uart->chip, &uart->vectors->rxc, (control & RXCIE) && uart->received_count);
    chip_set_interrupt(uart->chip, &uart->vectors->udrc, (control & UDRIE) && !uart->byte_waits);
    if ((control & TXCIE) && uart->has_sent_all) {
        uart->has_sent_all = false; // taking the interrupt clears the flag
        avr_raise_interrupt(uart->chip->avr, &uart->vectors->txc);
    }
}

// Puts the next bit on the pin: start, eight of data, stop. False once the stop bit has ended.
static bool shift(Uart *uart, Wire *wire, uint8_t pin) {
    const uint32_t frame = (uint32_t)(wire->byte ^ UART_FRAMING_ERROR) << 1 | 1U << FRAME_BITS;
    circuit_set_serial(uart->circuit, pin, frame >> wire->bits_sent & 1);
    wire->last_bit_cycle = uart->chip->avr->cycle;
    wire->busy = wire->bits_sent++ < FRAME_BITS;
    return wire->busy;
}

static void start(Uart *uart, Wire *wire, uint8_t pin, uint16_t byte) {
    *wire = (Wire){.byte = byte, .bit_cycles = chip_bit_cycles(uart)};
    shift(uart, wire, pin);
}

static bool is_powered(const Uart *uart) {
    return !(registers(uart)[PRR] & PRUSART0);
}

bool uart_receiver_is_on(const Uart *uart) {
    return (registers(uart)[UCSRB] & RXEN) && is_powered(uart);
}

static bool is_receiving(const Uart *uart) {
    return uart_receiver_is_on(uart) && uart->chip->clock == CLOCK_RUNNING;
}

static void hear_start_bit(Uart *uart) {
    uart->is_heard = is_receiving(uart);
    // The third byte is still in the shift register, which the new one begins to overwrite.
    uart->has_overrun = uart->is_heard && uart->received_count == UART_RX_DEPTH;
    if (uart->has_overrun) {
        uart->received_count--;
    }
}

static void receive(Uart *uart, uint16_t byte) {
    if (uart->is_heard && is_receiving(uart)) {
        check_format(uart);
        uart->received[uart->received_count++] = uart->has_overrun ? byte | AFTER_OVERRUN : byte;
        update_interrupts(uart);
    }
}

static bool start_from_backlog(Uart *uart) {
    if (uart->backlog_count == 0) {
        return false;
    }
    hear_start_bit(uart);
    start(uart, &uart->to_chip, CIRCUIT_RX, uart->backlog[uart->backlog_start]);
    uart->backlog_start = (uart->backlog_start + 1) % UART_BACKLOG_SIZE;
    uart->backlog_count--;
    return true;
}

static avr_cycle_count_t on_bit_to_chip(avr_t *avr, avr_cycle_count_t when, void *owner) {
    (void)avr;
    Uart *uart = owner;
    if (!shift(uart, &uart->to_chip, CIRCUIT_RX)) {
        receive(uart, uart->to_chip.byte);
        if (!start_from_backlog(uart)) {
            return 0;
        }
    }
    return when + uart_line_bit_cycles(uart);
}

static avr_cycle_count_t on_bit_from_chip(avr_t *avr, avr_cycle_count_t when, void *owner) {
    (void)avr;
    Uart *uart = owner;
    if (uart->from_chip.bit_cycles != chip_bit_cycles(uart)) {
        uart->chip->fault = FAULT_SERIAL_SPEED_CHANGE;
    }
    if (!shift(uart, &uart->from_chip, CIRCUIT_TX)) {
        if (uart->on_output) {
            uart->on_output(uart->listener, (uint8_t)uart->from_chip.byte);
        }
        if (!uart->byte_waits) {
            uart->has_sent_all = true;
            update_interrupts(uart);
            return 0;
        }
        start(uart, &uart->from_chip, CIRCUIT_TX, uart->waiting_byte);
        uart->byte_waits = false;
        update_interrupts(uart);
    }
    return when + chip_bit_cycles(uart);
}

static uint8_t on_read_status(avr_t *avr, avr_io_addr_t address, void *owner) {
    const Uart *uart = owner;
    const uint16_t next = uart->received_count ? uart->received[0] : 0;
    return (uint8_t)((avr->data[address] & U2X) | (uart->received_count ? RXC : 0) |
                     (uart->byte_waits ? 0 : UDRE) | (uart->has_sent_all ? TXC : 0) |
                     (next & UART_FRAMING_ERROR ? FE : 0) | (next & AFTER_OVERRUN ? DOR : 0));
}

static void on_write_status(avr_t *avr, avr_io_addr_t address, uint8_t value, void *owner) {
    Uart *uart = owner;
    avr->data[address] = value & U2X;
    if (value & TXC) { // writing a one clears it
        uart->has_sent_all = false;
    }
}

static uint8_t on_read_data(avr_t *avr, avr_io_addr_t address, void *owner) {
    (void)avr;
    (void)address;
    Uart *uart = owner;
    const uint8_t byte = (uint8_t)uart->received[0];
    if (uart->received_count > 0) {
        memmove(uart->received, uart->received + 1,
                --uart->received_count * sizeof *uart->received);
        update_interrupts(uart);
    }
    return byte;
}

static void on_write_data(avr_t *avr, avr_io_addr_t address, uint8_t byte, void *owner) {
    (void)address;
    Uart *uart = owner;
    if (!(avr->data[UCSRB] & TXEN) || !is_powered(uart) || uart->byte_waits) {
        return;
    }
    check_format(uart);
    if (uart->from_chip.busy) {
        uart->waiting_byte = byte;
        uart->byte_waits = true;
    } else {
        start(uart, &uart->from_chip, CIRCUIT_TX, byte);
        avr_cycle_timer_register(avr, chip_bit_cycles(uart), on_bit_from_chip, uart);
    }
    update_interrupts(uart);
}

static void on_write_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *owner) {
    Uart *uart = owner;
    avr->data[address] = value;
    if (!(value & RXEN)) {
        uart->received_count = 0; // "Disabling the Receiver"
    }
    circuit_set_uart(uart->circuit, value & RXEN, value & TXEN);
    update_interrupts(uart);
}

static void resume_sending(Uart *uart) {
    if (!uart->to_chip.busy && start_from_backlog(uart)) {
        avr_cycle_timer_register(uart->chip->avr, uart_line_bit_cycles(uart), on_bit_to_chip, uart);
    }
}

void uart_attach(Uart *uart, Circuit *circuit) {
    Chip *chip = circuit->chip;
    avr_io_t *module = chip_module(chip, "uart", NULL);
    *uart = (Uart){
        .chip = chip, .circuit = circuit, .vectors = (avr_uart_t *)module, .baud = UART_ANY_BAUD};
    chip_take_register(chip, UCSRA, on_read_status, on_write_status, uart);
    chip_take_register(chip, UCSRB, NULL, on_write_control, uart);
    chip_take_register(chip, UDR, on_read_data, on_write_data, uart);
}

void uart_after_reset(Uart *uart) {
    on_write_control(uart->chip->avr, UCSRB, 0, uart); // simavr turns the transmitter on
    uart->to_chip.busy = uart->from_chip.busy = uart->byte_waits = uart->has_sent_all = false;
    uart->to_chip.last_bit_cycle = uart->from_chip.last_bit_cycle = uart->chip->avr->cycle;
    circuit_set_serial(uart->circuit, CIRCUIT_RX, true);
    circuit_set_serial(uart->circuit, CIRCUIT_TX, true);
    resume_sending(uart);
}

void uart_send(Uart *uart, uint16_t byte) {
    if (uart->backlog_count < UART_BACKLOG_SIZE) {
        uart->backlog[(uart->backlog_start + uart->backlog_count++) % UART_BACKLOG_SIZE] = byte;
    }
    resume_sending(uart);
}

void uart_drop_backlog(Uart *uart) {
    uart->backlog_count = 0;
}

bool uart_can_interrupt(const Uart *uart) {
    return (registers(uart)[UCSRB] & RXCIE) && is_receiving(uart);
}

static uint64_t quiet_cycles(const Uart *uart, const Wire *wire) {
    return wire->busy ? 0 : uart->chip->avr->cycle - wire->last_bit_cycle;
}

uint64_t uart_quiet_cycles(const Uart *uart) {
    return MIN(quiet_cycles(uart, &uart->to_chip), quiet_cycles(uart, &uart->from_chip));
}

uint64_t uart_chip_quiet_cycles(const Uart *uart) {
    return quiet_cycles(uart, &uart->from_chip);
}
