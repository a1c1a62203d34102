// A prompt: what the firmware asks at one point, and what it does with the answer.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "../core/flash.h"

typedef enum {
    PROMPT_MENU,
    PROMPT_MENU_AFTER_GAME, // the same, while the LEDs still show the result
    PROMPT_MARK,
    PROMPT_MOVE,
    PROMPT_COLUMN, // a row has been typed, and waits for its column
    PROMPT_AGAIN,
    PROMPT_WIRING,
} PromptKind;

// Whatever handles input returns the prompt that comes next, or BACK_TO_MENU.
typedef const FLASH struct PromptSpec *Prompt;
#define BACK_TO_MENU ((Prompt)0)

typedef struct PromptSpec {
    PromptKind kind;
    void (*ask)(void);
    const FLASH char *help; // one line on how to answer
    // Gets a line that is no command, in lower case and without the spaces around it.
    Prompt (*answer)(const char *line);
} PromptSpec;

static inline bool prompt_takes_move(Prompt prompt) {
    return prompt->kind == PROMPT_MOVE || prompt->kind == PROMPT_COLUMN;
}

// Whether the LEDs show a game, going on or ended.
static inline bool prompt_shows_game(Prompt prompt) {
    return prompt_takes_move(prompt) || prompt->kind == PROMPT_AGAIN ||
           prompt->kind == PROMPT_MENU_AFTER_GAME;
}
