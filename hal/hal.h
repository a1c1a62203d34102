// The one interface between the firmware and the chip. It moves bytes and pin levels, and knows
// nothing of the game. It decides only which serial bytes go into the queue.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    HAL_FRAME_MS = 5, // every LED is lit and every key is read once in this time
    HAL_SERIAL_QUEUE_SIZE = 120,
    HAL_SERIAL_PAUSE_MS = 100, // a program never pauses for longer within a line
    HAL_EEPROM_SIZE = 1024,
};

// Goes before main, which never returns: avr-gcc then keeps no registers on the stack for it.
#ifdef __AVR__
#define HAL_MAIN __attribute__((OS_main))
#else
#define HAL_MAIN
#endif

void hal_init(void);
// Returns after a new frame has begun, a byte has arrived, there is new room to send, or an EEPROM
// write has ended.
void hal_sleep(void);
// Stops the chip and its clock until a key goes down or up, or a byte comes. Whatever may have been
// a byte is reported as lost. Returns at once if that has just happened. `held_keys` are those that
// have long been down, as hal_keys_down gives them. Call it in silence, with the LEDs dark.
void hal_power_down(uint16_t held_keys);
// The chip resets if this is not called for half a second.
void hal_feed_watchdog(void);

// Goes up once a frame and wraps round.
uint16_t hal_milliseconds(void);
// A counter that runs much faster than anyone can time a key.
uint16_t hal_fast_counter(void);

// The next byte (0 to 255) or one of these. HAL_SERIAL_LOST follows the last byte that came whole;
// nothing is queued between a loss and its report.
enum { HAL_SERIAL_NONE = -1, HAL_SERIAL_LOST = -2 };
int16_t hal_serial_get(void);
// This byte is not queued right behind another like it, or fast polling would fill the queue while
// the firmware prints. With other bytes between them, each takes a place.
enum { HAL_SERIAL_ENQ = 0x05 };
// Whether a whole byte has arrived since reset, queued or not. The one that wakes the chip has not.
bool hal_serial_has_had_byte(void);
// The time since a byte last arrived, whether or not it was queued.
uint16_t hal_serial_silence_ms(void);
// False when there is no room.
bool hal_serial_put(uint8_t byte);

// Bit n is the nth of the 4x4 keys in reading order, as read in the last frame.
uint16_t hal_keys_down(void);
// Bit n stands for cell n. A cell that is lit shows X, or O if it is in `in_o`; if it is in `dim`,
// it has a third of the brightness.
void hal_leds_show(uint16_t lit, uint16_t in_o, uint16_t dim);

// Sounds until the next call. A pitch is the length of a wave in units of 4 microseconds.
#define HAL_PITCH(hz) ((250000UL + (hz) / 2) / (hz)) // from 1 kHz up, it fits a byte
enum { HAL_SILENCE = 0 };
void hal_tone(uint8_t pitch);

// Read and write only when ready. A write goes on in the background for 3.3 ms.
bool hal_eeprom_ready(void);
uint8_t hal_eeprom_read(uint16_t address);
void hal_eeprom_start_write(uint16_t address, uint8_t byte);
// One byte of CRC-16/MCRF4XX, which avr-libc has and the host's C library lacks.
uint16_t hal_crc_update(uint16_t crc, uint8_t byte);
