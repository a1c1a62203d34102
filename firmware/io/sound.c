// Plays the tunes on the piezo, in the background.
#include "sound.h"

#include "../../hal/hal.h"
#include "../core/flash.h"

typedef struct {
    uint8_t pitch, frames;
} Note;

// Gives 0, or stops the build. Inside an expression, an assertion can stand only in a struct.
#define REQUIRE(condition, message)                                                                \
    (0 * sizeof(struct {                                                                           \
         _Static_assert(condition, message);                                                       \
         char unused;                                                                              \
     }))

// clang-format off
#define PITCH(hz) (HAL_PITCH(hz) + \
    REQUIRE((hz) >= 1000 && (hz) <= 4000, "A note is from 1000 to 4000 Hz, where a piezo is loud."))
#define FRAMES(ms) ((ms) / HAL_FRAME_MS + \
    REQUIRE((ms) >= 5 && (ms) <= 1275, "A note or a pause lasts from 5 to 1275 ms."))

#define NOTE(hz, ms) {PITCH(hz), FRAMES(ms)}
#define PAUSE(ms) {HAL_SILENCE, FRAMES(ms)}
#define END {HAL_SILENCE, 0}

// In Hz.
enum { C6 = 1047, D6 = 1175, E6 = 1319, G6 = 1568, A6 = 1760, C7 = 2093, E7 = 2637, G7 = 3136 };

static const FLASH Note X[] = {NOTE(E7, 60), END};
static const FLASH Note O[] = {NOTE(A6, 60), END};
static const FLASH Note REFUSED[] = {NOTE(C6, 50), PAUSE(50), NOTE(C6, 50), END};
static const FLASH Note WIN[] = {NOTE(G6, 100), NOTE(C7, 100), NOTE(E7, 100), NOTE(G7, 200),
                                 NOTE(E7, 100), NOTE(G7, 400), END};
static const FLASH Note LOSS[] = {NOTE(E6, 250), NOTE(D6, 250), NOTE(C6, 500), END};
static const FLASH Note TIE[] = {NOTE(C7, 200), NOTE(G6, 200), NOTE(C7, 200), NOTE(G6, 200), END};
// clang-format on

static const FLASH Note *const FLASH TUNES[] = {
    [TUNE_X] = X,     [TUNE_O] = O,       [TUNE_REFUSED] = REFUSED,
    [TUNE_WIN] = WIN, [TUNE_LOSS] = LOSS, [TUNE_TIE] = TIE,
};

static const FLASH Note *next_note;
static uint8_t frames_left; // 0 when no tune is playing

static void play_next_note(void) {
    hal_tone(next_note->pitch);
    frames_left = next_note->frames;
    next_note++;
}

void sound_init(void) {
    frames_left = 0;
}

void sound_play(Tune tune) {
    if (tune != TUNE_NONE) {
        next_note = TUNES[tune];
        play_next_note();
    }
}

void sound_work(void) {
    if (frames_left == 0) {
        return;
    }
    frames_left--;
    if (frames_left == 0) {
        play_next_note();
    }
}
