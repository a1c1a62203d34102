// What is wired to the pins: a keypad matrix without diodes, a matrix of two-colour LEDs, a piezo.
// It replaces simavr's ports, where a write to a port releases a pressed key.
#include "circuit.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>
#include <sys/param.h>

#include "opcodes.h"
#include "wiring.h"

#define BIT(number) (UINT32_C(1) << (number))

#define ALL_OF(pins) (BIT((pins)[0]) | BIT((pins)[1]) | BIT((pins)[2]))
#define CATHODES ALL_OF(WIRED_LED_ROWS)
#define ANODES (ALL_OF(WIRED_X_ANODES) | ALL_OF(WIRED_O_ANODES))

// Slower than 100 Hz is a lamp, and fewer edges are a click.
enum { LONGEST_HALF_WAVE = CHIP_HZ / 200, EDGES_OF_A_TONE = 4 };

// These change what a pin does, whatever its port says.
enum { MCUCR = 0x55, PUD = 0x10, DIDR0 = 0x7E, DIDR1 = 0x7F, AIN_BITS = 0x03 };
enum { PORT_C = 1 };

// Each port has three registers in a row.
enum { PIN_REGISTER, DDR_REGISTER, PORT_REGISTER };
static const struct {
    avr_io_addr_t address;
    uint8_t first_pin, wired;
} PORTS[CIRCUIT_PORTS] = {{0x23, 8, 0x3F}, {0x26, CIRCUIT_A0, 0x3F}, {0x29, 0, 0xFF}};

uint32_t circuit_pins_of(uint8_t port, uint8_t bits) {
    return (uint32_t)(bits & PORTS[port].wired) << PORTS[port].first_pin;
}

// These pins, and all that pressed keys join to them. Ghost keys follow from this.
static uint32_t joined_to(const Circuit *circuit, uint32_t pins) {
    for (uint32_t before = 0; pins != before;) {
        before = pins;
        for (uint32_t keys = circuit->keys_down; keys; keys &= keys - 1) {
            const int key = __builtin_ctz(keys);
            const uint32_t ends = BIT(WIRED_KEY_ROWS[key / CIRCUIT_KEY_SIDE]) |
                                  BIT(WIRED_KEY_COLUMNS[key % CIRCUIT_KEY_SIDE]);
            if (pins & ends) {
                pins |= ends;
            }
        }
    }
    return pins;
}

static uint32_t low_pins(const Circuit *circuit) {
    return joined_to(circuit, circuit->low) | circuit->serial_low;
}

static uint32_t high_pins(const Circuit *circuit) {
    const uint32_t sources = circuit->high | circuit->pulled_up | BIT(CIRCUIT_RX) | BIT(CIRCUIT_TX);
    return joined_to(circuit, sources) & ~low_pins(circuit);
}

// "Digital Input Disable Register": such a pin reads as low.
uint32_t circuit_high_inputs(const Circuit *circuit) {
    const uint8_t *data = circuit->chip->avr->data;
    const uint32_t disabled =
        circuit_pins_of(PORT_C, data[DIDR0]) | (uint32_t)(data[DIDR1] & AIN_BITS) << CIRCUIT_AIN0;
    return high_pins(circuit) & ~disabled;
}

static uint32_t leds_between(uint32_t anode_pins, uint32_t cathode_pins) {
    if (!(anode_pins & ANODES) || !(cathode_pins & CATHODES)) {
        return 0; // as for most of the port writes
    }
    uint32_t one_row = 0;
    for (uint8_t column = 0; column < 3; column++) {
        one_row |= (anode_pins >> WIRED_X_ANODES[column] & 1) << column;
        one_row |= (anode_pins >> WIRED_O_ANODES[column] & 1) << (CIRCUIT_CELLS + column);
    }
    uint32_t leds = 0;
    for (uint8_t row = 0; row < 3; row++) {
        if (cathode_pins & BIT(WIRED_LED_ROWS[row])) {
            leds |= one_row << 3 * row;
        }
    }
    return leds;
}

// A timer's edge can be told after a later change. Time does not go back for it.
static void note_time(Circuit *circuit, uint64_t cycle) {
    circuit->changed_at = MAX(circuit->changed_at, cycle);
}

static void meter_light(Circuit *circuit, uint32_t lit) {
    const uint64_t now = circuit->changed_at;
    LedMeter *meter = &circuit->meter;
    for (uint32_t leds = circuit->lit; leds; leds &= leds - 1) {
        meter->lit_cycles[__builtin_ctz(leds)] += now - circuit->lit_since;
    }
    uint8_t at_once = 0;
    for (uint32_t leds = lit; leds; leds &= leds - 1) {
        const int led = __builtin_ctz(leds);
        meter->flashes[led] += !(circuit->lit & BIT(led));
        at_once++;
    }
    if (at_once > meter->most_at_once) {
        meter->most_at_once = at_once;
    }
    circuit->lit = lit;
    circuit->lit_since = now;
}

static void hear_edge(Piezo *piezo, uint64_t now) {
    const uint64_t half_wave = now - piezo->last_edge;
    const bool is_even = half_wave < LONGEST_HALF_WAVE && half_wave * 8 > piezo->half_wave * 7 &&
                         half_wave * 7 < piezo->half_wave * 8;
    piezo->even_edges = is_even ? piezo->even_edges + 1 : 0;
    piezo->half_wave = is_even ? (piezo->half_wave * 3 + half_wave) / 4 : half_wave;
    piezo->last_edge = now;
}

uint32_t circuit_tone(const Circuit *circuit) {
    const Piezo *piezo = &circuit->piezo;
    const bool goes_on = circuit->chip->avr->cycle - piezo->last_edge < 2 * piezo->half_wave;
    return goes_on && piezo->even_edges >= EDGES_OF_A_TONE
               ? (uint32_t)(CHIP_HZ / 2 / piezo->half_wave)
               : 0;
}

void circuit_listen(Circuit *circuit, void (*on_change)(void *listener), void *listener) {
    assert(circuit->listener_count < CIRCUIT_LISTENERS);
    circuit->listeners[circuit->listener_count].on_change = on_change;
    circuit->listeners[circuit->listener_count++].listener = listener;
}

static void notify(const Circuit *circuit) {
    for (uint8_t index = 0; index < circuit->listener_count; index++) {
        circuit->listeners[index].on_change(circuit->listeners[index].listener);
    }
}

static void update_at(Circuit *circuit, uint64_t cycle) {
    note_time(circuit, cycle);
    uint32_t outputs = 0;
    uint32_t ones = 0;
    for (uint8_t port = 0; port < CIRCUIT_PORTS; port++) {
        const uint8_t *registers = circuit->chip->avr->data + PORTS[port].address;
        outputs |= circuit_pins_of(port, registers[DDR_REGISTER]);
        ones |= circuit_pins_of(port, registers[PORT_REGISTER]);
    }
    outputs &= ~circuit->uart_pins;
    // "Compare Match Output Unit": a timer decides the level, but only of an output.
    const uint32_t by_timer = outputs & circuit->timer_pins;
    ones = (ones & ~by_timer) | (circuit->timer_high & by_timer);
    if ((circuit->high ^ (outputs & ones)) & BIT(CIRCUIT_LAMP)) {
        hear_edge(&circuit->piezo, cycle);
    }
    circuit->high = outputs & ones;
    circuit->low = outputs & ~ones;
    circuit->pulled_up = circuit->chip->avr->data[MCUCR] & PUD ? 0 : ~outputs & ones;
    const uint32_t held_low = joined_to(circuit, circuit->low);
    const uint32_t now_high = joined_to(circuit, circuit->high | circuit->pulled_up) & ~held_low;
    circuit->have_been_high |= now_high;
    circuit->have_fallen |= circuit->have_been_high & ~now_high;

    if (held_low & circuit->high) {
        circuit->chip->fault = FAULT_SHORT;
    }
    if ((circuit->low & ANODES) || (circuit->high & CATHODES)) {
        circuit->meter.driven_backwards = true;
    }
    circuit->meter.driven |= leds_between(ones, circuit->low);
    meter_light(circuit, leds_between(circuit->high, circuit->low));
    notify(circuit);
}

void circuit_update(Circuit *circuit) {
    update_at(circuit, circuit->chip->avr->cycle);
}

// A floating pin reads low, so that a missing pull-up shows.
static uint8_t on_read_pins(avr_t *avr, avr_io_addr_t address, void *circuit) {
    (void)avr;
    const size_t port = (size_t)(address - PORTS[0].address) / 3;
    return (uint8_t)(circuit_high_inputs(circuit) >> PORTS[port].first_pin & PORTS[port].wired);
}

static void on_write(avr_t *avr, avr_io_addr_t address, uint8_t value, void *circuit) {
    if (avr->data[address] != value) {
        avr->data[address] = value;
        circuit_update(circuit);
    }
}

// Writing ones to a PIN register toggles those bits of the PORT register.
static void on_toggle(avr_t *avr, avr_io_addr_t address, uint8_t value, void *owner) {
    Circuit *circuit = owner;
    const avr_io_addr_t port = (avr_io_addr_t)(address + PORT_REGISTER);
    on_write(avr, port, avr->data[port] ^ opcodes_ones_written(circuit->chip, address, value),
             circuit);
}

void circuit_attach(Circuit *circuit, Chip *chip) {
    *circuit = (Circuit){.chip = chip};
    for (uint8_t port = 0; port < CIRCUIT_PORTS; port++) {
        const avr_io_addr_t address = PORTS[port].address;
        chip_take_register(chip, address + PIN_REGISTER, on_read_pins, on_toggle, circuit);
        chip_take_register(chip, address + DDR_REGISTER, NULL, on_write, circuit);
        chip_take_register(chip, address + PORT_REGISTER, NULL, on_write, circuit);
    }
    chip_take_register(chip, MCUCR, NULL, on_write, circuit);
    chip_take_register(chip, DIDR0, NULL, on_write, circuit);
    chip_take_register(chip, DIDR1, NULL, on_write, circuit);
}

void circuit_set_keys(Circuit *circuit, uint16_t keys_down) {
    circuit->keys_down = keys_down;
    circuit_update(circuit);
}

void circuit_set_uart(Circuit *circuit, bool has_rx, bool has_tx) {
    const uint32_t pins = (has_rx ? BIT(CIRCUIT_RX) : 0) | (has_tx ? BIT(CIRCUIT_TX) : 0);
    if (pins != circuit->uart_pins) {
        circuit->uart_pins = pins;
        circuit_update(circuit);
    }
}

void circuit_set_timer_pins(Circuit *circuit, uint32_t pins, uint32_t high, uint64_t cycle) {
    if (pins != circuit->timer_pins || high != circuit->timer_high) {
        circuit->timer_pins = pins;
        circuit->timer_high = high;
        update_at(circuit, cycle);
    }
}

void circuit_set_serial(Circuit *circuit, uint8_t pin, bool is_high) {
    note_time(circuit, circuit->chip->avr->cycle);
    circuit->serial_low =
        is_high ? circuit->serial_low & ~BIT(pin) : circuit->serial_low | BIT(pin);
    notify(circuit);
}

Level circuit_level(const Circuit *circuit, uint8_t pin) {
    if (low_pins(circuit) & BIT(pin)) {
        return LEVEL_LOW;
    }
    return high_pins(circuit) & BIT(pin) ? LEVEL_HIGH : LEVEL_FLOATING;
}

LedMeter circuit_read_meter(Circuit *circuit) {
    note_time(circuit, circuit->chip->avr->cycle);
    meter_light(circuit, circuit->lit);
    LedMeter reading = circuit->meter;
    reading.cycles = circuit->lit_since - circuit->meter_since;
    circuit->meter_since = circuit->lit_since;
    circuit->meter = (LedMeter){.driven = circuit->lit};
    return reading;
}

uint16_t circuit_key(char label) {
    static const char LABELS[] = CIRCUIT_KEY_LABELS;
    const char *found = memchr(LABELS, toupper((unsigned char)label), sizeof LABELS - 1);
    return found ? (uint16_t)BIT(found - LABELS) : 0;
}
