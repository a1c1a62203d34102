// The HAL on the host: simulated time, a 9600 baud line, keys, LEDs and a slow EEPROM.
// It aborts where the firmware breaks a rule of hal.h.
#include "fake_hal.h"

#include <assert.h>
#include <string.h>

enum { BYTE_US = 1042, FRAME_US = HAL_FRAME_MS * 1000, WRITE_US = 3300, WATCHDOG_US = 500000 };
enum { BACKLOG_SIZE = 16384, TX_ROOM = 2 };

Fake fake;

static struct {
    uint16_t backlog[BACKLOG_SIZE];
    size_t backlog_sent, backlog_count;
    uint64_t arrives_us, arrived_us, sent_us;
    uint8_t queue[HAL_SERIAL_QUEUE_SIZE];
    size_t queued;
    bool lost, is_waking, has_had_byte;
} line;

static uint64_t write_ends_us, fed_us, stood_still_us;
static uint16_t write_address, keys_at_power_down;

static uint64_t later(uint64_t one, uint64_t other) {
    return one > other ? one : other;
}

static uint64_t sooner(uint64_t one, uint64_t other) {
    return one < other ? one : other;
}

static void note_busy_until(uint64_t time_us) {
    fake.busy_until_us = later(fake.busy_until_us, time_us);
}

void fake_send(uint16_t byte) {
    if (line.backlog_sent == line.backlog_count) {
        line.backlog_sent = line.backlog_count = 0;
        line.arrives_us = fake.now_us + BYTE_US;
    }
    assert(line.backlog_count < BACKLOG_SIZE);
    line.backlog[line.backlog_count++] = byte;
    note_busy_until(fake.now_us + (line.backlog_count - line.backlog_sent) * BYTE_US);
}

void fake_cut_power(uint8_t junk) {
    if (!hal_eeprom_ready() && !fake.is_worn[write_address]) {
        fake.eeprom[write_address] = junk;
    }
    line.backlog_sent = line.backlog_count = line.queued = 0;
    line.lost = line.is_waking = line.has_had_byte = false;
    line.arrived_us = line.sent_us = 0;
    fake.now_us = fake.busy_until_us = write_ends_us = stood_still_us = 0;
    fake.pitch = HAL_SILENCE;
    fake.is_powered_down = false;
}

void hal_init(void) {
    fed_us = fake.now_us;
}

static void receive(void) {
    const uint16_t byte = line.backlog[line.backlog_sent++];
    line.has_had_byte |= !line.is_waking && !(byte & FAKE_FRAMING_ERROR);
    line.is_waking = false;
    const bool repeats_enq =
        byte == HAL_SERIAL_ENQ && line.queued > 0 && line.queue[line.queued - 1] == byte;
    line.lost = line.lost || (byte & FAKE_FRAMING_ERROR) ||
                (line.queued == HAL_SERIAL_QUEUE_SIZE && !repeats_enq);
    if (!line.lost && !repeats_enq) {
        line.queue[line.queued++] = (uint8_t)byte;
    }
    line.arrived_us = fake.now_us;
    line.arrives_us += BYTE_US;
}

void hal_power_down(uint16_t held_keys) {
    assert(fake.now_us >= fake.busy_until_us || line.backlog_sent < line.backlog_count);
    assert(!fake.x_lit && !fake.o_lit && fake.pitch == HAL_SILENCE);
    keys_at_power_down = held_keys;
    fake.is_powered_down = fake.keys_down == held_keys && line.backlog_sent == line.backlog_count;
}

static bool stays_powered_down(void) {
    if (fake.is_powered_down && line.backlog_sent < line.backlog_count) {
        line.lost = line.is_waking = true;
        line.arrived_us = fake.now_us;
    }
    fake.is_powered_down =
        fake.is_powered_down && fake.keys_down == keys_at_power_down && !line.lost;
    return fake.is_powered_down;
}

void hal_sleep(void) {
    if (stays_powered_down()) {
        fake.now_us += FRAME_US;
        stood_still_us += FRAME_US;
        fed_us = fake.now_us;
        return;
    }
    const bool is_receiving = line.backlog_sent < line.backlog_count;
    uint64_t wake_us = (fake.now_us / FRAME_US + 1) * FRAME_US;
    if (is_receiving) {
        wake_us = sooner(wake_us, line.arrives_us);
    }
    if (line.sent_us > fake.now_us) {
        wake_us = sooner(wake_us, fake.now_us + (line.sent_us - fake.now_us - 1) % BYTE_US + 1);
    }
    if (!hal_eeprom_ready()) {
        wake_us = sooner(wake_us, write_ends_us);
    }
    fake.now_us = wake_us;
    assert(fake.now_us - fed_us < WATCHDOG_US);
    if (is_receiving && line.arrives_us == fake.now_us) {
        receive();
    }
    if (fake.on_sleep) {
        fake.on_sleep();
    }
}

void hal_feed_watchdog(void) {
    fed_us = fake.now_us;
}

static uint16_t clock_at(uint64_t time_us) {
    return (uint16_t)((time_us - stood_still_us) / FRAME_US * HAL_FRAME_MS);
}

uint16_t hal_milliseconds(void) {
    return clock_at(fake.now_us);
}

uint16_t hal_fast_counter(void) {
    return (uint16_t)(fake.now_us % (FRAME_US / 9) * 16);
}

int16_t hal_serial_get(void) {
    if (line.queued > 0) {
        const uint8_t byte = line.queue[0];
        memmove(line.queue, line.queue + 1, --line.queued);
        return byte;
    }
    const bool was_lost = line.lost;
    line.lost = false;
    return was_lost ? HAL_SERIAL_LOST : HAL_SERIAL_NONE;
}

bool hal_serial_has_had_byte(void) {
    return line.has_had_byte;
}

uint16_t hal_serial_silence_ms(void) {
    return (uint16_t)(hal_milliseconds() - clock_at(line.arrived_us));
}

bool hal_serial_put(uint8_t byte) {
    if (line.sent_us > fake.now_us + (uint64_t)TX_ROOM * BYTE_US) {
        return false;
    }
    line.sent_us = later(line.sent_us, fake.now_us) + BYTE_US;
    note_busy_until(line.sent_us);
    if (fake.on_output) {
        fake.on_output(byte);
    }
    return true;
}

uint16_t hal_keys_down(void) {
    return fake.keys_down;
}

void hal_leds_show(uint16_t lit, uint16_t in_o, uint16_t dim) {
    assert(lit < 1 << 9);
    fake.x_lit = lit & (uint16_t)~in_o;
    fake.o_lit = lit & in_o;
    fake.dim = lit & dim;
}

void hal_tone(uint8_t pitch) {
    fake.pitch = pitch;
}

bool hal_eeprom_ready(void) {
    return fake.now_us >= write_ends_us;
}

uint8_t hal_eeprom_read(uint16_t address) {
    assert(hal_eeprom_ready() && address < HAL_EEPROM_SIZE);
    return fake.eeprom[address];
}

void hal_eeprom_start_write(uint16_t address, uint8_t byte) {
    assert(hal_eeprom_ready() && address < HAL_EEPROM_SIZE);
    assert(fake.eeprom[address] != byte); // that would only wear it
    if (fake.before_eeprom_write) {
        fake.before_eeprom_write(address);
    }
    if (!fake.is_worn[address]) {
        fake.eeprom[address] = byte;
    }
    write_address = address;
    write_ends_us = fake.now_us + WRITE_US;
    note_busy_until(write_ends_us);
}

uint16_t hal_crc_update(uint16_t crc, uint8_t byte) {
    crc ^= byte;
    for (uint8_t bit = 0; bit < 8; bit++) {
        crc = crc & 1 ? crc >> 1 ^ 0x8408 : crc >> 1;
    }
    return crc;
}
